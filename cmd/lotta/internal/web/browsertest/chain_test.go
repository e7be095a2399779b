package browsertest

import (
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	chainsheets "github.com/lottaodds/lotta/reports/chain"
)

// lowChain is quick to count, and yet too large to be done without an estimate.
const lowChain = `. . . . . .
. . . . . .
. . . . . .
. . . . . .
. . . . . .
. . . . . .
R5 Y G1 R13 Y2 G
X22 B3 R Y16 B20 R18
B10 P B21 R7 P G`

func chainAddress(cells []string, more string) string {
	return addressOf("chain", cells, more+"chests=111111")
}

func TestChainByKeys(t *testing.T) {
	t.Parallel()
	card, _, err := chain.Parse([]byte(lowChain))
	if err != nil {
		t.Fatal(err)
	}
	odds, err := enumerate.Chain(t.Context(), enumerate.ChainQuestion{Card: card}, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var report strings.Builder
	if err := chainsheets.Odds(odds).Write(&report, reports.Style{Format: reports.Text}); err != nil {
		t.Fatal(err)
	}
	cells := strings.Fields(lowChain)
	for _, language := range []string{"ja", "en"} {
		p := openPhone(t, newHost(t).counting(), "/?lang="+language+chainAddress(cells[:49], "")[1:])
		p.await(cursorCell, "card-49")
		p.press("P B 21")
		p.keys("r7>pg") // a kind does nothing
		p.awaitCells(cells)
		p.await(countOf("#card .headline[data-stage=exact]")+" + "+countOf("#card .pieces [data-kind]:not([hidden])")+` + " " + `+textsOf("#card .chest"), "1 1.5× 0.6× 0.5× 0.5× 0.6× 1.5×")
		if rate := p.value(textOf("#card .headline dd")); !strings.Contains(strings.Join(strings.Fields(report.String()), " "), "Base rate "+rate) {
			t.Errorf("the page has %s, and the command\n%s", rate, &report)
		}
		p.awaitText("#card .report", reports.Language(language).Say(engine.Say("With odds-ups (sampled)")))
		p.awaitOnScreen("#card .headline dd", "#card .lines", "#card .grid", "#card .chests", "#card .keypad")
		p.await("document.documentElement.scrollWidth", "390")
	}
}

func TestChainBesideMeteor(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	const shown = `document.querySelector("#game").innerText.trim() + " " + document.querySelectorAll("#card .cell").length + " " + `
	p.press("R 5")
	p.turnTo("chain")
	p.await(shown+firstCells(2), "Chain Bomber 54 R11 G")
	p.tap("#new")
	p.press("G 6")
	p.await(`location.hash.startsWith("#v=1&view=chain&card=G6_")`, "true")
	link := p.value("location.href")

	p.value("history.back()")
	p.await(shown+firstCells(2), "Meteor Bomber 63 R5 _")
	p.turnTo("stardust")
	p.reload()
	p.turnTo("chain")
	p.await(shown+firstCells(2), "Chain Bomber 54 G6 _")
	p.tap("#cards")
	p.await(countOf("#library li")+` + " " + `+countOf("#library .thumbnail i"), "1 54")
	p.tap("#library [value=close]")
	p.reload()
	p.await(shown+firstCells(2), "Chain Bomber 54 G6 _")

	// A link and a file each open in their own game.
	p.turnTo("card")
	p.paste(strings.Replace(link, "G6", "Y7", 1))
	p.await(shown+firstCells(2), "Chain Bomber 54 Y7 _")
	p.turnTo("card")
	p.paste(strings.Replace(lowChain, "G1", "G99", 1))
	p.await(shown+countOf("#card .cell[aria-label=_]"), "Chain Bomber 54 1")
}

func TestChainWithColouredBombs(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), chainAddress(strings.Fields(lowChain), "bombs=3+1+0+0&"))
	p.awaitText("#settings .problem", "Red bombs have a weight but no shape")
	p.tap("[name=red]")
	p.keys("row")
	p.awaitText("#card .odds .status", "This can only be sampled.")
	p.awaitText("#card .headline", "Payout rate")
	p.await(`location.hash.includes("&red=row&")`, "true")
}

// The picture is of a card of Meteor Bomber, whose first six columns are taken.
func TestChainFromPicture(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), chainAddress(nil, ""))
	p.choosePhoto(heavyPhoto)
	p.placeCorners([]point{heavyCorners[0], {0.83, 0.187}, {0.671, 0.783}, heavyCorners[3]})
	var want []string
	for i, cell := range cellsOf(example(t, "heavy")) {
		if i%7 < chain.Columns {
			want = append(want, cell[:1])
		}
	}
	p.awaitCells(want)
}
