package browsertest

import (
	"testing"
)

var trayBalls = textsOf("#tray .ball")

func TestReachAfterBall4(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), gameAddress(t, "8-10-4"))
	p.await(countOf("#tray .landed"), "3")
	p.land(13)
	p.await(textsOf(".balls .reach"), "15 19 24 25")
	p.await(textsOf("#play .cell.reach b"), "25 19 15 24")
}

func TestReplayKeepsBalls(t *testing.T) {
	t.Parallel()
	const balls = "24 10 1 3 4"
	p := openPhone(t, newHost(t), gameAddress(t, "24-10-1-3-4"))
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

func TestBallAfterSteppingBack(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), gameAddress(t, "24-10-1-3"))
	p.await(countOf("#tray .landed"), "4")
	p.tap("#back")
	p.await(textsOf("#tray .next"), "3")
	p.land(7)
	p.await(textsOf("#tray .landed"), "24 10 1 7")
	p.tap("#take-back")
	p.await(textsOf("#tray .landed"), "24 10 1 3")
}

func TestStartingOverIsUndone(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), gameAddress(t, "24-10-1-3"))
	for _, undo := range []string{"#toast button", "#take-back"} {
		p.tap("#restart")
		p.await(trayBalls, "")
		p.tap(undo)
		p.await(trayBalls, "24 10 1 3")
	}
}
