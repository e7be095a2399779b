package browsertest

import (
	"slices"
	"strings"
	"testing"
)

// shownFigures makes the expression for the number of percentages that a view shows.
func shownFigures(view string) string {
	return `document.querySelector("` + view + `").innerText.match(/\d\.\d\d%/g)?.length ?? 0`
}

func TestWarningsBesideHeadline(t *testing.T) {
	t.Parallel()
	heavy := cellsOf(example(t, "heavy"))
	heavy[2] = "B"
	p := openPhone(t, newHost(t), addressOf("play", heavy, "blast=cross&balls=1-2-3&chests=1111111"))
	const warnings = "Missing numbers: 13. No chests are merged. Pay or rules are not standard."
	for _, view := range []string{"play", "card"} {
		p.turnTo(view)
		p.awaitText("#"+view+" .headline", "%")
		p.await(textsOf("#"+view+" .warning"), warnings)
		p.await(textsOf("#"+view+" .warnings li"), warnings)
		p.awaitOnScreen("#"+view+" .headline dd", "#"+view+" .lines")
	}
}

func TestAddressCutShort(t *testing.T) {
	t.Parallel()
	const lost = "Part of the link or file was lost."
	p := openPhone(t, newHost(t), addressOf("play", cellsOf(example(t, "heavy")), heavyChests+"&balls=24-10-11-12-13"))
	p.awaitText("#play .headline", "%")
	whole := p.value("location.hash")
	for _, end := range []string{"&chests=1121", "-12-1"} {
		p.follow(whole[:strings.Index(whole, end)+len(end)])
		p.awaitText("#unplayable", "he chests have yet to be confirmed")
	}
	p.reload()
	p.tap("#unplayable button")
	p.awaitText("#card .lines", lost)
	p.tap(next)
	p.awaitText("#card .lines", "Tap + between the chests")

	for cut, blanks := range map[string]string{"#v=1&view=card&card=PYB1": "60", "#v=1&view=car": "63"} {
		p.follow(cut)
		p.await(countOf(`#card .piece[data-colour="7"]`), blanks)
		p.awaitText("#card .lines", lost)
	}
}

func TestErrorsMarkFields(t *testing.T) {
	t.Parallel()
	const marked = `[...document.querySelectorAll(".view:not([hidden]) [aria-invalid=true]")].map((field) => field.name)`
	p := openPhone(t, newHost(t), "/#view=gacha&gacha.rates=2x50.1%25")
	p.await(marked, "rates")
	p.follow("#view=gacha&gacha.need=9")
	p.await(marked, "need")
	p.pointIn("[name=need]", point{}) // its rule shows
	p.await(shownFigures("#gacha"), "0")

	p.follow(addressOf("card", slices.Repeat([]string{"_"}, 63), "all-clear=50&chests=7"))
	p.await(marked, "all-clear")
	p.awaitText("#settings .problem", "takes 3 values")
}

func TestGachaWithin(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/#view=gacha")
	p.tap("[name=within]")
	p.keys("100")
	p.await(textsOf("#gacha .headline .lead:last-child > *"), "Finished within 100 draws 62.71%")
	p.awaitOnScreen("#gacha .headline", "[name=within]")
}
