package browsertest

import (
	"fmt"
	"slices"
	"testing"
)

// A picker is a phone that shows one game's picker.
type picker struct {
	phone
	view string // the selector of the game's view
}

// openPicker opens a game's view, with more parts of an address.
func openPicker(t *testing.T, game, parts string) picker {
	t.Helper()
	t.Parallel()
	return picker{openPhone(t, newHost(t), "/#v=1&view="+game+parts), "#" + game}
}

// press taps some of the view's keys: "undo", "new-game" or "new-card".
func (p picker) press(keys ...string) {
	p.Helper()
	for _, key := range keys {
		p.tap(p.view + " .picker-keys ." + key)
	}
}

// pick taps the keys whose attribute data-NAME has each of values.
func (p picker) pick(name string, values ...int) {
	p.Helper()
	for _, value := range values {
		p.tap(fmt.Sprintf(`%s [data-%s="%d"]`, p.view, name, value))
	}
}

func (p picker) awaitFigure(want string) {
	p.Helper()
	p.await(textOf(p.view+" .headline dd"), want)
}

// awaitCells waits until a selector finds the cells of a list.
func (p picker) awaitCells(selector, want string) {
	p.Helper()
	p.await(fmt.Sprintf(`[...document.querySelectorAll("%s [data-cell]%s")].map((key) => key.dataset.cell)`, p.view, selector), want)
}

// awaitFit waits until the keys are in reach and, on the narrowest phone, neither a table nor the page scrolls sideways.
func (p picker) awaitFit() {
	p.Helper()
	p.awaitOnScreen(p.view+" .headline dl", p.view+" .picker-keys")
	p.resize(320, 720)
	p.await(fmt.Sprintf(`[...document.querySelectorAll("%s .table")].filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.innerText)`, p.view), "")
	p.await("document.documentElement.scrollWidth", "320")
	p.resize(390, 720)
}

func TestFollowGarden(t *testing.T) {
	p := openPicker(t, "garden", "")
	p.pick("cell", 3, 5, 13, 9, 12) // the centre is FREE already, and the fourth is a slip
	p.press("undo")
	p.pick("cell", 11)
	p.awaitFigure("97.60%")
	p.pick("cell", 1, 8, 9, 18, 25)
	p.awaitFigure("1 anticlockwise")
	const rates = "31% 33% 115% 29% 31% 34% 112% 33%"
	p.await(textsOf(".turns span"), rates)
	p.awaitCells(":has(small:not(:empty))", "7,8,19")
	p.awaitFit()
	p.screenshot("advice")

	p.pick("cell", 2) // before the turn is said
	p.awaitText("#toast", "tap the turn that you made")
	p.pick("turn", 1, 7)
	p.awaitCells("[aria-pressed=true]", "1,7,8,19,25")
	p.await(textsOf(".turns span"), rates)
	p.pick("cell", 2, 4)
	p.reload()
	p.press("undo")
	p.awaitFigure("103.51%")
	p.await("location.hash", "#v=1&view=garden&garden.free=3.5.9.11&garden.hit=1.7.8.19.25.2&garden.turn=7")
	p.pick("cell", 13, 4, 6) // there is no ninth ball
	p.awaitCells(".free", "3,5,8,9,11,12,13,14,18")
	p.awaitFigure("400.00%") // two lines, and a hit on a cell that the centre freed
	p.screenshot("over")

	p.press("new-game")
	p.awaitFigure("97.60%")
	p.press("new-card")
	p.awaitCells(".free", "13")
	p.await(textsOf("#garden :is(.headline dd, .problem)"), "")
	p.press("undo", "undo")
	p.awaitFigure("400.00%")
}

// The first release began with FREE on 3, 5, 9 and 11, and left them out of the address.
func TestGardenAddressWithoutFreeCells(t *testing.T) {
	p := openPicker(t, "garden", "&garden.hit=1.8.9.18.25")
	p.awaitCells("[aria-pressed=true]", "1,8,9,18,25")
	p.awaitCells(".offered", "3,5,9,11")
	p.await(textsOf("#garden :is(.headline dd, .turns span)"), "")
	p.screenshot("offer")
	p.tap(".accept-card")
	p.awaitFigure("1 anticlockwise")
	p.press("undo")
	p.pick("cell", 3, 5, 6, 7)
	p.awaitText("#garden .report h1", "FREE on 3,5,6,7")
	p.awaitCells("[aria-pressed=true]", "1,8,9,18,25")
}

func TestFollowMoonlight(t *testing.T) {
	const miss, layout = "[data-miss]", `[data-follow=""]`
	p := openPicker(t, "moonlight", "&moonlight.arrows=1.2.3.4.5.6.7.8.9.10.12&moonlight.bomb=2,2")
	p.awaitFigure("15.97%")
	p.awaitFit()
	p.screenshot("layout")
	p.pick("follow", 1)
	p.tap(slices.Repeat([]string{miss}, 8)...)
	p.await(countOf("#moonlight :is([data-arrow], [data-miss]):enabled"), "0")
	p.tap(`[data-follow="2"]`, `[data-bomb="3,2"]`, `[data-arrow="12"]`, miss, `[data-arrow="4"]`, miss, `[data-arrow="5"]`)
	p.awaitFigure("32.65%")
	p.await(textsOf("#next-5, #next-9"), "100% 27.0%")
	p.await(countOf(".balloons .popped"), "13")
	p.awaitFit()
	p.screenshot("game")

	p.tap(layout) // a stray tap, which only pauses the game
	p.reload()
	p.tap(".stages .paused")
	p.awaitFigure("32.65%")
	p.pick("follow", 3) // and one that ends it
	p.reload()
	p.press("undo")
	p.awaitFigure("32.65%")
	p.pick("arrow", 5)
	p.awaitFigure("100%")
	p.await(countOf("[data-arrow]:enabled"), "0")
	p.press("new-game")
	p.awaitFigure("15.44%")
}

func TestUndoAfterALink(t *testing.T) {
	p := openPicker(t, "moonlight", "&moonlight.game=1&moonlight.drawn=4.0")
	p.press("undo", "undo")
	p.await("location.hash", "#v=1&view=moonlight&moonlight.game=1")
	p.await(countOf("#moonlight .undo:disabled"), "1")
}

// A reference table links to its game by name alone.
func TestABareViewKeepsTheGame(t *testing.T) {
	p := openPicker(t, "stardust", "&stardust.open=5&stardust.drawn=1")
	p.visit("/#view=chain", "0")
	p.visit("/#view=meteor", "0")
	p.await(textOf("#game span"), "Meteor Bomber")
	p.visit("/#view=stardust", "0")
	p.awaitText(".so-far", "4 open")
}

func TestFollowStardust(t *testing.T) {
	const live = "[data-fills]:enabled"
	p := openPicker(t, "stardust", "")
	p.pick("fills", 1, 1)
	p.reload()
	p.awaitText(".so-far", "4 open")
	p.press("new-game")
	p.awaitFigure("8.48%")
	p.pick("fills", 1, 0)
	p.value(`((open) => { open.value = 4; open.dispatchEvent(new Event("input")); })(document.querySelector("#stardust [name=open]"))`)
	p.awaitFigure("20.45%") // the next card has none of the last one's balls

	p.pick("fills", 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0)
	p.reload()
	p.press("undo")
	p.awaitFigure("42.20%") // one cell is open after five balls of game 2
	p.await(textsOf("[data-fills] small"), "100% 39.2%")
	p.awaitFit()
	p.screenshot("game")
	p.pick("fills", 1)
	p.awaitFigure("100%")
	p.await(countOf(live), "0")
	p.press("undo")
	p.pick("fills", make([]int, 11)...)
	p.awaitFigure("0%")
	p.await(countOf(live), "0")
	p.press("new-game")
	p.awaitFigure("20.45%")

	p.follow("#v=1&view=stardust&stardust.open=2&stardust.double=1&stardust.game=2&stardust.after=4")
	p.pick("fills", 2)
	p.awaitFigure("42.20%")
	p.await(countOf(live), "2")
}

func TestEnterSunshine(t *testing.T) {
	const shownBadges, layout = "#sunshine .badge:not([hidden])", `document.querySelector("#sunshine [name=layout]").value`
	p := openPicker(t, "sunshine", "&sunshine.layout=0121012112102120&sunshine.games=4")
	p.awaitText("[data-caption=unreal]", "A real board has 18")
	p.awaitText("#sunshine .warnings", "only an estimate: 4 games are more than the limit of 3")
	p.await(countOf(shownBadges), "1")

	p.follow("#v=1&view=sunshine&sunshine.layout=0121012112102120&sunshine.games=1")
	p.await(countOf("#sunshine .warnings li"), "0")
	p.pick("square", 16, 15)
	p.press("new-game")
	p.await(layout, "0000000000000000")
	p.click("#sunshine [name=games]")
	p.keys("00") // typing is one step
	p.reload()
	p.press("undo", "undo", "undo")
	p.await(layout, "0121012112102121")
	p.awaitText("#sunshine .report", "Exact, over every")
	p.awaitText("#sunshine .report", "7.73")
	p.await(countOf(shownBadges+", #sunshine progress:not([hidden])"), "0")
	p.awaitFit()
	p.screenshot("board")
}

func TestToggleArrow12(t *testing.T) {
	t.Parallel()
	p := openTab(t, newHost(t), "/#view=moonlight")
	p.await(textOf("#moonlight .report .lead dd"), "6.39%")
	p.await(textOf("#worth-12"), "+9.1")
	p.click(`[data-arrow="12"]`)
	p.await(textOf("#moonlight .report .lead dd"), "15.44%")
	p.await(textOf("#worth-12"), "-9.1")
	p.click(`[data-arrows="all"]`)
	p.await(textsOf(".ranks dd"), "No. 1 of 7 No. 1 of 65,536 No. 1 of 1")
}
