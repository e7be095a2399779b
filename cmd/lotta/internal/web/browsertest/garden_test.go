package browsertest

import (
	"fmt"
	"testing"
)

func TestGardenAdvice(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/#v=1&view=garden&garden.hit=1.8.9.18.25")
	tapCells := func(cells ...int) {
		t.Helper()
		for _, cell := range cells {
			p.tap(fmt.Sprintf(`[data-cell="%d"]`, cell))
		}
	}
	p.awaitOnScreen("#garden .for-free") // hits on no card get no advice
	tapCells(3, 5, 13, 6)
	p.await(textsOf("#garden .headline dd")+` + document.querySelector("#garden .problem").checkVisibility()`, "false")
	tapCells(6, 9, 11, 1, 8, 9, 18, 25)
	p.await("location.hash", "#v=1&view=garden&garden.hit=1.8.9.18.25&garden.free=3.5.9.11")
	p.await(textsOf("#garden .headline dd"), "1 anticlockwise")
	p.await(textsOf(".turns span"), "31% 33% 115% 29% 31% 34% 112% 33%")
	p.await(`[...document.querySelectorAll(".garden small:not(:empty)")].map((aim) => aim.parentNode.dataset.cell)`, "7,8,19")
	p.awaitOnScreen("#garden .headline dl", ".garden", ".turns", ".restart")
	p.tap(".clear-hits")
	p.await(textsOf(".turns span")+" + "+textsOf("#garden .headline dd"), "97.60%")
	p.tap("#garden .new-card")
	p.await(countOf(".garden .free"), "1")
}
