package web

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A phone is a tab of 390×720 with touch.
type phone struct {
	tab
	taps *int // and drags, so far
}

func openPhone(t *testing.T, handler http.Handler, address string) phone {
	p := phone{openOn(t, chromedp.EmulateViewport(390, 720, chromedp.EmulateMobile, chromedp.EmulateTouch), handler, address), new(0)}
	p.awaitPaint()
	return p
}

// awaitPaint waits for the page to be drawn. Until then the browser drops touches.
func (p phone) awaitPaint() {
	p.Helper()
	p.await(countOf(".view:not([hidden])"), "1")
	p.value("await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
}

func (p phone) reload() {
	p.Helper()
	p.tab.reload()
	p.awaitPaint()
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

// tookTaps checks a figure of docs/serve.md.
func (p phone) tookTaps(want int) {
	p.Helper()
	if *p.taps != want {
		p.Errorf("it took %d taps and drags, want %d", *p.taps, want)
	}
}

// press taps the keypad's keys, given as in a card file with spaces between them: "P 13 <".
func (p phone) press(keys string) {
	p.Helper()
	for key := range strings.FieldsSeq(keys) {
		if colour := strings.Index(".RPYGBX_", key); colour >= 0 {
			p.tap(fmt.Sprintf(`.keypad [data-colour="%d"]`, colour))
		} else if kind := strings.Index(" *><", key); kind > 0 {
			p.tap(fmt.Sprintf(`.keypad [data-kind="%d"]`, kind))
		} else {
			p.tap(fmt.Sprintf(`.keypad [data-number="%s"]`, key))
		}
	}
}

// turnTo goes to a view by the header: through the menu of games, unless it has a tab there.
func (p phone) turnTo(view string) {
	p.Helper()
	if tab := "header [data-view=" + view + "]:not([hidden])"; p.value(countOf(tab)) == "1" {
		p.tap(tab)
	} else {
		p.tap("#game", "#games [data-view="+view+"]")
	}
}

// follow goes to an address in the same page, as by the address bar.
func (p phone) follow(address string) {
	p.Helper()
	p.value(fmt.Sprintf("location.hash = %q", strings.TrimPrefix(address, "/")))
}

// awaitText waits until what an element shows contains some words.
func (p phone) awaitText(selector, words string) {
	p.Helper()
	p.await(fmt.Sprintf("((text) => text?.includes(%q) || text)(document.querySelector(%q)?.innerText)", words, selector), "true")
}

// awaitOnScreen waits until elements show whole, with the page scrolled to its top.
func (p phone) awaitOnScreen(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.await(fmt.Sprintf(`((e) => {
			const box = e?.getBoundingClientRect();
			return e?.checkVisibility() && box.top >= 0 && box.bottom + scrollY <= 720 && box.right <= 390 && e.scrollHeight <= box.height + 4;
		})(document.querySelector(%q))`, selector), "true")
	}
}

// A faultyLink stands between a page and its server, and can fail or hold the questions of a route.
type faultyLink struct {
	http.Handler
	failing, held sync.Map // by route; a held question waits for its channel to close
	asked         sync.Map // the last body of each route
}

func newFaultyLink(t *testing.T) *faultyLink {
	skipOnStaticSite(t)
	return &faultyLink{Handler: pageHandler(t)}
}

func (l *faultyLink) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route := strings.TrimPrefix(r.URL.Path, "/api/")
	body, _ := io.ReadAll(r.Body) // or a hang-up goes unnoticed
	r.Body = io.NopCloser(bytes.NewReader(body))
	l.asked.Store(route, body)
	if released, held := l.held.Load(route); held {
		select {
		case <-released.(chan struct{}):
		case <-r.Context().Done():
		}
	}
	if _, failing := l.failing.Load(route); failing {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	l.Handler.ServeHTTP(w, r)
}

func (l *faultyLink) hold(route string) (release func()) {
	released := make(chan struct{})
	l.held.Store(route, released)
	return func() { close(released) }
}

func (l *faultyLink) fail(route string) (restore func()) {
	l.failing.Store(route, true)
	return func() { l.failing.Delete(route) }
}

// cellsOf returns a card's cells from the top left, as its file spells them.
func cellsOf(card meteor.Card) []string { return strings.Fields(strings.Join(card.Grid.Lines(), " ")) }

// addressOf returns the address of cells in a view, with more parts such as "chests=211111".
func addressOf(view string, cells []string, more string) string {
	return "/#v=1&view=" + view + "&card=" + strings.NewReplacer("*", "b", ">", "r", "<", "l").Replace(strings.Join(cells, "")) + "&" + more
}

func (p phone) awaitCells(cells []string) {
	p.Helper()
	p.await(firstCells(len(cells)), strings.Join(cells, " "))
}

func cell(at int) string { return fmt.Sprint("#card-", at) }

// textsOf makes the expression for the texts of all that a selector finds.
func textsOf(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent).filter(Boolean).join(" ")`, selector)
}

const (
	cursorCell = `document.querySelector("#card .cursor")?.id`
	shownView  = `document.querySelector(".view:not([hidden])")?.id`
)
