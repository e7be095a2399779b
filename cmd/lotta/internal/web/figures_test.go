package web

import (
	"slices"
	"strings"
	"testing"
)

// TestFigures is about never showing the odds of another card.
func TestFigures(t *testing.T) {
	browserTests{
		"warnings beside the headline": warningsBesideHeadline,
		"a form asks for a unit":       formUnit,
		"an address cut short":         addressCutShort,
		"a form fails or hangs":        formFailsOrHangs,
		"the editor fails or hangs":    editorFailsOrHangs,
		"errors mark their field":      errorsMarkFields,
		"gacha within some draws":      gachaWithin,
	}.run(t)
}

// shownFigures makes the expression for the number of percentages that a view shows.
func shownFigures(view string) string {
	return `document.querySelector("` + view + `").innerText.match(/\d\.\d\d%/g)?.length ?? 0`
}

func warningsBesideHeadline(t *testing.T) {
	heavy := cellsOf(example(t, "heavy"))
	heavy[2] = "B"
	p := openPhone(t, pageHandler(t), addressOf("play", heavy, "blast=cross&balls=1-2-3&chests=1111111"))
	const warnings = "Missing numbers: 13. No chests are merged. Pay or rules are not standard."
	for _, view := range []string{"play", "card"} {
		p.turnTo(view)
		p.awaitText("#"+view+" .headline", "%")
		p.await(textsOf("#"+view+" .warning"), warnings)
		p.await(textsOf("#"+view+" .warnings li"), warnings)
		p.awaitOnScreen("#"+view+" .headline dd", "#"+view+" .lines")
	}
}

func formUnit(t *testing.T) {
	p := openPhone(t, pageHandler(t), "/#view=gacha&gacha.rates=0.75")
	p.awaitText("#gacha .problem", "0.75 could be 0.75% or 75%")
	p.follow("#view=gacha&gacha.rates=0.75&gacha.unit=percent")
	p.await(textOf(gachaMean), "133.3")
}

func addressCutShort(t *testing.T) {
	const lost = "Part of the link or file was lost."
	p := openPhone(t, pageHandler(t), addressOf("play", cellsOf(example(t, "heavy")), heavyChests+"&balls=24-10-11-12-13"))
	p.awaitText("#play .headline", "%")
	whole := p.value("location.hash")
	for _, end := range []string{"&chests=1121", "-12-1"} {
		p.follow(whole[:strings.Index(whole, end)+len(end)])
		p.awaitText("#play .lines", lost)
	}
	p.reload()
	p.awaitText("#play .lines", lost)
	p.turnTo("card")
	p.tap("#card .action")
	p.await(textsOf("#card .warning"), "No chests are merged.")

	for cut, blanks := range map[string]string{"#v=1&view=card&card=PYB1": "60", "#v=1&view=car": "63"} {
		p.follow(cut)
		p.await(countOf(`#card .piece[data-colour="7"]`), blanks)
		p.awaitText("#card .lines", lost)
	}
}

func formFailsOrHangs(t *testing.T) {
	link := newFaultyLink(t)
	p := openPhone(t, link, "/#view=moonlight")
	p.await(textOf("#worth-12"), "+9.1")

	restore := link.fail("moonlight")
	p.tap(`[data-arrow="12"]`)
	p.awaitText("#moonlight .problem", "not answering")
	p.await(shownFigures("#moonlight"), "0")
	p.await(textsOf("[data-caption]"), "")
	restore()
	p.tap("#moonlight .retry")
	p.await(textOf("#moonlight .headline dd"), "15.44%")

	release := link.hold("moonlight")
	p.tap(`[data-arrow="12"]`)
	p.awaitOnScreen("#waiting")
	p.await(shownFigures("#moonlight"), "0")
	release()
	p.await(textOf("#moonlight .headline dd"), "6.39%")
	p.await(countOf("#waiting[hidden]"), "1")
}

func editorFailsOrHangs(t *testing.T) {
	link := newFaultyLink(t)
	p := openPhone(t, link, "/#view=card")
	p.awaitText("#card .headline", "%")

	restore := link.fail("odds")
	p.tap(".borders :nth-child(3)")
	p.await(cardStage, "failed")
	p.await(shownFigures("#card"), "0")
	restore()
	p.tap("#card .retry")
	p.awaitText("#card .headline", "%")

	release := link.hold("check")
	p.tap(".borders :nth-child(3)")
	p.awaitOnScreen("#waiting")
	p.await(shownFigures("#card"), "0")
	p.tap("#new")
	p.press("R 5 R") // entering waits for nothing
	p.await(firstCells(3), "R5* R _")
	p.await(countOf(".missing"), "24")
	release()
	p.await(countOf(".cell.fault"), "2")
}

func errorsMarkFields(t *testing.T) {
	const marked = `[...document.querySelectorAll(".view:not([hidden]) [aria-invalid=true]")].map((field) => field.name)`
	p := openPhone(t, pageHandler(t), "/#view=gacha&gacha.rates=2x50.1%25")
	p.await(marked, "rates")
	p.follow("#view=gacha&gacha.need=9")
	p.await(marked, "need")
	p.pointIn(".field:has([name=need]) + .problem", point{}) // its fold has opened
	p.await(shownFigures("#gacha"), "0")

	p.follow(addressOf("card", slices.Repeat([]string{"_"}, 63), "all-clear=50&chests=7"))
	p.await(marked, "all-clear")
	p.awaitText("#settings .problem", "takes 3 values")
}

func gachaWithin(t *testing.T) {
	p := openPhone(t, pageHandler(t), "/#view=gacha")
	p.tap("[name=within]")
	p.keys("100")
	p.await(textsOf("#gacha .headline .lead:last-child > *"), "Finished within 100 draws 62.71%")
	p.awaitOnScreen("#gacha .headline", "[name=within]")
}
