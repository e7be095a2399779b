package browsertest

import (
	"fmt"
	"testing"
)

// rateOn makes the expression for what the map says under a number, in some part of the page.
func rateOn(part string, number int) string {
	return textOf(fmt.Sprintf(`%s [data-pocket="%d"] i`, part, number))
}

func TestTryingAChange(t *testing.T) {
	t.Parallel()
	standard := example(t, "standard")
	p := openPhone(t, newHost(t).withCounted(standard), sharedCard+"&title=Mine")
	p.tap("#card .show-map")
	p.awaitText("#card .why .note", "Estimated map")
	p.await(fmt.Sprintf("Math.abs(%s.match(/^≈(.*)%%$/)[1] - 172.6) < 10", rateOn("#card", 4)), "true")
	p.await(countOf("#card .piece i")+" + ' ' + "+countOf("#card .save-map:not([hidden])"), "25 0")

	p.awaitText(".changes button", "14 as a left meteor")
	p.tap(".changes button")
	p.awaitRateNear(327.26, 15)
	p.reload()
	p.awaitText("#card .lines", "You are trying a change.")
	p.await(`title.value`, "Mine · 14 as a left meteor")
	p.tap(next)
	p.awaitCells(cellsOf(standard))
	p.await(textOf("#card .headline dd")+" + "+countOf("#card .warning")+" + title.value", "122.43%0Mine")
}

func TestMapBeforeEachBatch(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), gameAddress(t, ""))
	p.awaitText("#play .lines", "Estimated map")
	p.land(24, 10, 1, 3)
	p.awaitText("#play .lines", "ball 5")
	p.awaitText("#play .lines", "The map is exact.")
	p.await(rateOn("#play .grid", 4)+" + "+rateOn(".balls", 4)+" + "+countOf(".balls i"), "155%155%21")
	p.await(countOf("#play .save-map:not([hidden])"), "1")
	p.land(4)
	p.await(textOf("#play .headline dd")+" + "+countOf(".balls i"), "154.70%20")

	p.tap("#play .show-map")
	p.await(textOf("#play .headline dd")+" + "+countOf("#play [data-pocket] i"), "154.70%0")
}

func TestReportFitsAPhone(t *testing.T) {
	t.Parallel()
	const tooWide = `[...document.querySelectorAll("#card .report .table")].filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.innerText.slice(0, 60))`
	for _, language := range []string{"en", "ja"} {
		p := openPhone(t, newHost(t).withCounted(example(t, "standard")), "/?lang="+language+sharedCard[1:])
		p.await(cardStage, "exact")
		p.await(tooWide, "")
		p.tap("#card .detail")
		p.await(cardStage+" + "+countOf("#card .detail[hidden]"), "exact1")
		p.await(tooWide, "")
	}
}
