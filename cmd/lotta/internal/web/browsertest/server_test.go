package browsertest

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/lottaodds/lotta/cmd/lotta/internal/web"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

// These run against lotta serve: they are about its link to the page, or need an answer to be held or lost.

// newServer returns a server without a store. A count that it begins takes one core.
func newServer() http.Handler {
	return web.NewHandler(web.Config{Language: reports.English, Options: enumerate.Options{Threads: 1}})
}

// A faultyLink stands between a page and its server, and can fail or hold the questions of a route.
type faultyLink struct {
	http.Handler
	failing, held sync.Map // by route; a held question waits for its channel to close
	asked         sync.Map // the last body of each route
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

func TestThePageWorksWithAKey(t *testing.T) {
	t.Parallel()
	p := openPhone(t, web.NewHandler(web.Config{Key: "SECRET"}), "/?key=SECRET#view=stardust")
	p.await(textOf("#stardust .headline dd"), "8.48%")
	p.value(`navigator.share = async ({ url }) => void (window.link = url)`)
	p.tap("#stardust .share")
	p.await(`window.link?.includes("SECRET")`, "false")
	p.switchLanguage("ja") // whose address has no key
	p.await(textOf("#stardust .headline dd"), "8.48%")
}

func TestCancelARun(t *testing.T) {
	t.Parallel()
	card, store := example(t, "heavy"), memo.New(t.TempDir(), nil)
	handler, counting := web.NewHandler(web.Config{Language: reports.English, Options: enumerate.Options{Threads: 1, Store: store}}), sync.WaitGroup{}
	p := openTab(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		counting.Add(1)
		defer counting.Done()
		handler.ServeHTTP(w, r)
	}), blankAddress)
	stopsBy := func(action func()) {
		t.Helper()
		p.await(cardStage, "counting")
		action()
		counting.Wait()
		if stats, err := store.Stats(p.ctx); stats.Results > 0 || err != nil {
			t.Fatalf("the count went on to its end (%v)", err)
		}
	}
	p.paste(card.String())
	stopsBy(func() { p.click("#card .cancel") })
	p.await(cardStage, "cancelled")
	p.await(`document.querySelector("#card .odds").innerText.includes("Sampled, not exact")`, "true")

	p.click("#card .resume")
	stopsBy(func() { p.keys(kb.Backspace) }) // an edit
	p.await(cardStage, "none")
}

func TestFormFailsOrHangs(t *testing.T) {
	t.Parallel()
	link := &faultyLink{Handler: newServer()}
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

func TestEditorFailsOrHangs(t *testing.T) {
	t.Parallel()
	link := &faultyLink{Handler: newServer()}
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
	p.await(firstCells(3), "R5 R _")
	p.await(countOf(".missing"), "24")
	release()
	p.await(countOf(".cell.fault"), "2")
}

func TestDoubleTapOnSlowLink(t *testing.T) {
	t.Parallel()
	link := &faultyLink{Handler: newServer()}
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

func TestPlayFails(t *testing.T) {
	t.Parallel()
	link := &faultyLink{Handler: newServer()}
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

func TestPictureBeforeAnswer(t *testing.T) {
	t.Parallel()
	link := &faultyLink{Handler: newServer()}
	release := link.hold("photo")
	p := openPhone(t, link, blankAddress)
	p.choosePhoto(heavyPhoto)
	p.awaitStored("1")
	p.reload()
	p.placeCorners(heavyCorners)
	p.awaitOnScreen(".underlay", "#waiting")
	p.press("R")
	release()
	p.await(firstCells(3), "R Y B")
	if body, _ := link.asked.Load("photo"); len(body.([]byte)) > 1000 {
		t.Errorf("more than a colour for each cell left the page: %s", body)
	}
}

// A dyingLink drops the connection in place of the third line of an answer.
type dyingLink struct {
	http.ResponseWriter
	lines int
}

func (l *dyingLink) Unwrap() http.ResponseWriter { return l.ResponseWriter }

func (l *dyingLink) Write(line []byte) (int, error) {
	if l.lines++; l.lines == 3 {
		panic(http.ErrAbortHandler)
	}
	return l.ResponseWriter.Write(line)
}

func TestEstimateOutlastsItsCount(t *testing.T) {
	t.Parallel()
	handler := newServer()
	p := openPhone(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/sunshine" {
			w = &dyingLink{ResponseWriter: w}
		}
		handler.ServeHTTP(w, r)
	}), "/#v=1&view=sunshine&sunshine.games=1")
	p.awaitText("#sunshine .problem", "not answering")
	p.awaitText("#sunshine .report", "Sampled, not exact")
	p.awaitOnScreen("#sunshine .badge", "#sunshine .retry")
}
