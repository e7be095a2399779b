package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const (
	next     = "#card .action" // the button for the card's next step
	cardStep = `document.querySelector("#card .readout").dataset.step`
)

// visibleCard is what lotta deal --seed 1 --armed 0 prints, without its kinds.
const visibleCard = `
G    R1   G    Y    R    B    G
B    G    P    G    P    G    P
G18  B20  R    B24  Y    R    B25
Y10  P    Y8   R    B9   P16  Y23
B    Y    B    Y    R    G    P
G4   B19  Y7   B3   G    R15  B
R17  Y    G    R12  B    P    G11
B6   P2   R    B    P21  G13  B22
P    Y    G    Y    R5   B    G14
chests: 1 2 1 1 2`

func visibleCells() []string { return strings.Fields(visibleCard)[:63] }

// awaitRateNear waits for a rate in the editor's strip, within some points of want.
func (p phone) awaitRateNear(want, points float64) {
	p.Helper()
	p.await(fmt.Sprintf("((rate) => Math.abs(rate - %v) < %v || rate)(parseFloat(%s))", want, points, textOf("#card .headline dd")), "true")
}

func TestBeforeTheBet(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	awaitEstimate := func() {
		p.Helper()
		p.await(cardStage+" + "+cardStep, "sampledbet")
		p.awaitRateNear(71, 4)
		p.awaitText("#card .readout", "Before the bet")
		p.await(`location.hash.includes("&before-bet=true")`, "true")
	}
	p.paste(visibleCard)
	awaitEstimate()
	p.reload()
	awaitEstimate()

	p.follow(sharedCard)
	p.await(cardStep, "balls")
	p.awaitRateNear(122, 10)
	p.tap("#cards")
	p.await(textsOf("#library li :is(em, .badge):not([hidden])"), "Before the bet Estimate")
	p.tap("#library .choose")
	awaitEstimate()

	p.turnTo("play")
	p.awaitText("#unplayable", "have yet to be entered")
	p.tap("#unplayable button", cell(slices.IndexFunc(visibleCells(), func(cell string) bool { return len(cell) > 1 })))
	p.press("X")
	p.await(countOf(`#card .piece[data-colour="6"]`)+" + "+cardStage, "1sampled")

	p.follow(sharedCard + "&before-bet=true")
	p.await(firstCells(3)+" + "+cardStage, "R P13 R25sampled")
}

func TestFromChestsToTheNextCard(t *testing.T) {
	t.Parallel()
	standard := example(t, "standard")
	visible := strings.NewReplacer("X7", "R7", "X14", "Y14", "X17", "Y17", "X24", "B24", "*", "", ">", "", "<", "").Replace(strings.Join(cellsOf(standard), " "))
	p := openPhone(t, newHost(t).withCounted(standard), blankAddress)
	p.tap("#new")
	p.keys(visible)
	p.await(cardStep, "chests")
	p.tap(".borders button")
	p.reload()
	p.awaitText("#card .lines", "Tap + between the chests")
	p.await(shownFigures("#card")+" + "+cardStage, "0none")
	p.tap(next)
	p.await(cardStage, "sampled")

	p.tap(next, cell(2), cell(1), cell(1), cell(0)) // a slip that is taken back, and a cell without a number
	p.tap(`.reveal [data-kind="2"]`)
	p.press("2 14 4")
	p.tap(`.reveal [data-colour="6"]`)
	p.press("7 14 17 13 13 24")
	p.await(cardStage, "none")
	p.tap(next)
	p.awaitCells(cellsOf(standard))
	p.await(cardStage+" + "+textOf("#card .headline dd"), "exact122.43%")
	p.await(`location.hash.includes("before-bet")`, "false")

	p.tap(next)
	p.awaitText("#play .lines", "Tap ball 1")
	p.land(24, 10, 1, 3, 4, 7, 9, 15)
	p.awaitText("#play .action", "Add to the log")
	p.tap("#play .action")
	p.retype("bet", "100")
	p.saveResult()
	p.awaitText("#play .action", "Next card")
	p.tap("#play .action")
	p.await(shownView+" + "+firstCells(2)+" + "+cursorCell, "card_ _card-0")
}

func TestOnlyMyOwnRulesPassOn(t *testing.T) {
	t.Parallel()
	const settings = `[...document.querySelectorAll("#settings [name]")].map((field) => field.value).filter(Boolean)`
	p := openPhone(t, newHost(t), sharedCard+"&blast=cross")
	p.tap("[name=all-clear]")
	p.keys("40 20 4")
	p.await(settings, "40 20 4,cross")
	for _, start := range []string{"#new", "#deal"} {
		p.tap(start)
		p.await(settings, "40 20 4")
		p.follow(sharedCard + "&meteor=bounce")
		p.await(settings, "bounce")
	}
}

func TestEveryStepFitsASmallPhone(t *testing.T) {
	t.Parallel()
	for _, screen := range []struct {
		language      string
		width, height int64
	}{{"en", 375, 553}, {"ja", 320, 568}} {
		p := openPhone(t, newHost(t), "/?lang="+screen.language+addressOf("card", visibleCells(), "unsure-chests=1&chests=211111")[1:])
		p.resize(screen.width, screen.height)
		for _, step := range []string{"chests", "bet", "reveal", "balls"} {
			p.await(cardStep, step)
			if step == "bet" || step == "balls" {
				p.awaitText("#card .headline", "%")
			}
			p.awaitOnScreen("#card .lines", next, "#card .keypad")
			p.await("document.documentElement.scrollWidth", fmt.Sprint(screen.width))
			p.tap(next)
		}
		p.land(1, 2, 3)
		p.awaitText("#play .headline", "%")
		p.awaitOnScreen("#play .lines", "#play .keypad", "#won")
		p.await("document.documentElement.scrollWidth", fmt.Sprint(screen.width))
	}
}
