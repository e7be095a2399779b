package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

// Cards, their addresses, and the parts of the page that many tests look at.

const (
	blankAddress = "/#v=1&view=card&card=_&chests=1111111"
	cardStage    = `document.querySelector("#card .odds").dataset.stage`
)

const (
	cursorCell = `document.querySelector("#card .cursor")?.id`
	shownView  = `document.querySelector(".view:not([hidden])")?.id`
)

// sharedCard is the address of example:standard.
const sharedCard = "/#v=1&card=RP13bR25lB2rY10bG22bYPYBGBP9bB20bYGPY21bP6bB23bYGX7bGR19bBGB" +
	"PGBY5bRX14rG1bGPGP15bB12bRBRBP8bR4rGX17bGPG11bY16bPX24bP3bYRYRYGY18bG&chests=211111"

func example(t testing.TB, name string) meteor.Card {
	t.Helper()
	card, err := meteor.Example(name)
	if err != nil {
		t.Fatal(err)
	}
	return card
}

// cellsOf returns a card's cells from the top left, as its file spells them.
func cellsOf(card meteor.Card) []string { return strings.Fields(strings.Join(card.Grid.Lines(), " ")) }

// addressOf returns the address of cells in a view, with more parts such as "chests=211111".
func addressOf(view string, cells []string, more string) string {
	return "/#v=1&view=" + view + "&card=" + strings.NewReplacer("*", "b", ">", "r", "<", "l").Replace(strings.Join(cells, "")) + "&" + more
}

func gameAddress(t *testing.T, balls string) string {
	return addressOf("play", cellsOf(example(t, "standard")), "chests=211111&balls="+balls)
}

func cell(at int) string { return fmt.Sprint("#card-", at) }

func firstCells(n int) string {
	return fmt.Sprintf(`[...document.querySelectorAll("#card .cell")].slice(0, %d).map((cell) => cell.ariaLabel).join(" ")`, n)
}

func (p phone) awaitCells(cells []string) {
	p.Helper()
	p.await(firstCells(len(cells)), strings.Join(cells, " "))
}

// press taps the keypad's keys, given as in a card file with spaces between them: "P 13 <".
func (p phone) press(keys string) {
	p.Helper()
	for key := range strings.FieldsSeq(keys) {
		if colour := strings.Index(".RPYGBX_", key); colour >= 0 {
			p.tap(fmt.Sprintf(`.keypad [data-colour="%d"]`, colour))
		} else if kind := strings.Index(" *><", key); kind > 0 {
			p.tap(fmt.Sprintf(`.keypad [data-kind="%d"]`, kind))
		} else {
			p.tap(fmt.Sprintf(`.keypad [data-number="%s"]`, key))
		}
	}
}

func (p phone) land(balls ...int) {
	p.Helper()
	for _, ball := range balls {
		p.tap(fmt.Sprintf(`[data-ball="%d"]`, ball))
	}
}

// turnTo goes to a view by the header: through the menu of games, unless it has a tab there.
func (p phone) turnTo(view string) {
	p.Helper()
	if tab := "header [data-view=" + view + "]:not([hidden])"; p.value(countOf(tab)) == "1" {
		p.tap(tab)
	} else {
		p.tap("#game", "#games [data-view="+view+"]")
	}
}

func (p phone) switchLanguage(to string) {
	p.Helper()
	p.touch(p.pointIn("#language", point{0.5, 0.5}))
	p.await(countOf("html[lang="+to+"] .view:not([hidden])"), "1")
	p.awaitPaint()
}
