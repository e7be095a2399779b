package web

import (
	"fmt"
	"testing"
)

func TestPlay(t *testing.T) {
	browserTests{
		"the reach after ball 4":       reachAfterBall4,
		"a replay or edit keeps balls": replayKeepsBalls,
		"a ball after stepping back":   ballAfterSteppingBack,
		"a double tap on a slow link":  doubleTapOnSlowLink,
		"a failed request":             playFails,
	}.run(t)
}

func gameAddress(t *testing.T, balls string) string {
	return addressOf("play", cellsOf(example(t, "standard")), "chests=211111&balls="+balls)
}

func (p phone) land(balls ...int) {
	p.Helper()
	for _, ball := range balls {
		p.tap(fmt.Sprintf(`[data-ball="%d"]`, ball))
	}
}

var trayBalls = textsOf("#tray .ball")

func reachAfterBall4(t *testing.T) {
	p := openPhone(t, pageHandler(t), gameAddress(t, "8-10-4"))
	p.await(countOf("#tray .landed"), "3")
	p.land(13)
	p.await(textsOf(".balls .reach"), "15 19 24 25")
	p.await(textsOf("#play .cell.reach b"), "25 19 15 24")
}

func replayKeepsBalls(t *testing.T) {
	const balls = "24 10 1 3 4"
	p := openPhone(t, pageHandler(t), gameAddress(t, "24-10-1-3-4"))
	p.tap("#play .replay-top")
	p.await(countOf("#tray .ball:not(:empty)"), "8")
	p.tap("#play .action")
	p.await(trayBalls, balls)
	p.await(textOf("#play .headline dd"), "154.70%")

	p.turnTo("card")
	p.tap("#title")
	p.keys("Mine")
	p.tap(".borders :nth-child(3)", "#undo", "#new", "#undo")
	p.turnTo("play")
	p.await(trayBalls, balls)
	p.awaitText("#play h1", "Mine")
}

func ballAfterSteppingBack(t *testing.T) {
	p := openPhone(t, pageHandler(t), gameAddress(t, "24-10-1-3"))
	p.await(countOf("#tray .landed"), "4")
	p.tap("#back")
	p.await(textsOf("#tray .next"), "3")
	p.land(7)
	p.await(textsOf("#tray .landed"), "24 10 1 7")
	p.tap("#take-back")
	p.await(textsOf("#tray .landed"), "24 10 1 3")
}

func doubleTapOnSlowLink(t *testing.T) {
	link := newFaultyLink(t)
	p := openPhone(t, link, gameAddress(t, "24-10-1"))
	p.awaitText("#play .headline", "%")
	release := link.hold("play")
	p.land(3, 3, 4, 5)
	p.await(trayBalls, "24 10 1 3 4 5")
	p.await(shownFigures("#play"), "0")
	p.await(textsOf("#won"), "…")
	release()
	p.await(countOf("#play.behind"), "0")
	p.await(trayBalls, "24 10 1 3 4 5")
}

func playFails(t *testing.T) {
	link := newFaultyLink(t)
	p := openPhone(t, link, gameAddress(t, "24-10-1"))
	p.awaitText("#play .headline", "%")
	restore := link.fail("play")
	p.land(3)
	p.awaitText("#play .lines", "not answering")
	p.await(shownFigures("#play"), "0")
	p.awaitOnScreen("#play .grid", ".balls", "#play .lines")
	restore()
	p.tap("#play .action")
	p.await(textsOf("#tray .landed"), "24 10 1 3")
	p.awaitText("#play .headline", "%")
}
