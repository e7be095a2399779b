package browsertest

import "testing"

func TestFollowBalloon(t *testing.T) {
	const verdict = "[data-caption=own]"
	p := openPicker(t, "balloon", "")
	p.pick("cell", 13)
	p.awaitFigure("78.38%")
	p.awaitFit()
	p.screenshot("card")
	p.tap(".end-plus")
	p.pick("cell", 13)
	p.awaitFigure("198.65%")

	p.press("new-card")
	p.pick("cell", 6, 7, 12)         // the third +FREE is the last
	p.pick("cell", 6, 7, 12, 14, 19) // and the fifth hit is a slip
	p.reload()
	p.press("undo")
	p.pick("cell", 18)
	p.awaitFigure("2,5,9,22")
	p.awaitCells(".free", "2,5,9,22")
	p.await(textsOf(".placings b"), "753.9% 753.2% 749.6% 737.5% 737.5%")
	p.awaitFit()
	p.screenshot("advice")

	p.pick("cell", 13)
	p.await(textOf(verdict), "The best with your FREEs: 560.26%. Points given up: 193.60.")
	p.pick("cell", 22, 9, 8, 2) // a fifth FREE moves the first
	p.reload()
	p.await(textOf(verdict), "The best with your FREEs: 753.16%. Points given up: 0.70.")
	p.await(textOf(".placings [aria-pressed=true] b"), "753.2%")
	p.pick("rank", 3)
	p.awaitCells(".own", "2,6,21,22")
	p.awaitText(verdict, "up: 4.30")
	p.awaitFit()
	p.screenshot("own")
	p.pick("rank", 1)
	p.awaitText(verdict, "up: 0.00")
	p.await("location.hash", "#v=1&view=balloon&balloon.plus=6.7.12&balloon.hit=6.7.12.14.18&balloon.ready=true&balloon.place=2.5.9.22")

	p.press("new-game")
	p.awaitCells(":is(.hit, .free, .own)", "")
	p.awaitCells(".plus", "6,7,12")
}
