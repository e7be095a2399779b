package browsertest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A phone is a tab with touch.
type phone struct {
	tab
	taps *int // and drags, so far
}

func touchScreen(width, height int64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

// openPhone opens an address on a screen of 390×720.
func openPhone(t *testing.T, handler http.Handler, address string) phone {
	t.Helper()
	return phone{openOn(t, touchScreen(390, 720), handler, address), new(0)}
}

// secondTab opens an address in another tab of the same phone.
func (p phone) secondTab(address string) phone {
	p.Helper()
	return phone{p.open(address), new(0)}
}

// secondPhone opens an address of the same site in a profile that has nothing stored.
func (p phone) secondPhone(address string) phone {
	p.Helper()
	return phone{p.open(address, chromedp.WithNewBrowserContext()), new(0)}
}

func (p phone) resize(width, height int64) {
	p.Helper()
	p.do(touchScreen(width, height))
	p.awaitPaint()
}

// tookAtMost checks the number of taps and drags so far.
func (p phone) tookAtMost(taps int) {
	p.Helper()
	if *p.taps > taps {
		p.Errorf("it took %d taps and drags, want at most %d", *p.taps, taps)
	}
}

type point struct{ X, Y float64 }

// pointIn scrolls to an element once it shows, and returns the point at some shares of its width and height.
func (p phone) pointIn(selector string, shares point) (at point) {
	p.Helper()
	p.await(fmt.Sprintf("document.querySelector(%q)?.checkVisibility()", selector), "true")
	const find = `((e) => {
		e.scrollIntoView({ block: "nearest" });
		const { x, y, width, height } = e.getBoundingClientRect();
		return (x + width * %v) + " " + (y + height * %v);
	})(document.querySelector(%q))`
	if _, err := fmt.Sscan(p.value(fmt.Sprintf(find, shares.X, shares.Y, selector)), &at.X, &at.Y); err != nil {
		p.Fatal(err)
	}
	return at
}

// touch puts a finger on the first point of path, moves it through the rest, and lifts it.
func (p phone) touch(path ...point) {
	p.Helper()
	*p.taps++
	send := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, fingers...)}
		if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event); err != nil {
			p.Fatal(err)
		}
	}
	send("touchStart", &input.TouchPoint{X: path[0].X, Y: path[0].Y})
	for _, at := range path[1:] {
		send("touchMove", &input.TouchPoint{X: at.X, Y: at.Y})
	}
	send("touchEnd")
}

func (p phone) tap(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		at := p.pointIn(selector, point{0.5, 0.5})
		p.value(`window.clicked = new Promise((resolve) => addEventListener("click", resolve, { once: true }))`)
		p.touch(at)
		p.value("await window.clicked") // which comes a moment after the touch
	}
}

// awaitOnScreen waits until elements show whole, with the page scrolled to its top.
func (p phone) awaitOnScreen(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.await(fmt.Sprintf(`((e) => {
			const box = e?.getBoundingClientRect();
			return e?.checkVisibility() && box.top >= 0 && box.bottom + scrollY <= visualViewport.height && box.right <= document.documentElement.clientWidth && e.scrollHeight <= box.height + 4;
		})(document.querySelector(%q))`, selector), "true")
	}
}
