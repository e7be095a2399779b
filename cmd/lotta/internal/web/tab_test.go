package web

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

// A tab shows the page of a server of its own. An exception or a breach of the
// content security policy fails the test.
type tab struct {
	*testing.T
	ctx context.Context
}

var (
	staticSite = flag.String("site", "", "test the static site in this folder, and not lotta serve")
	// The default is for a slow machine that is running other tests too.
	patience = flag.Duration("patience", 2*time.Minute, "how long a page may take to do one thing that a test waits for")
)

// browserTests are run side by side, each in a tab of its own.
type browserTests map[string]func(*testing.T)

func (tests browserTests) run(t *testing.T) {
	t.Parallel()
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

// skipOnStaticSite spares a run with -site the tests that do not use it.
func skipOnStaticSite(t *testing.T) {
	if *staticSite != "" {
		t.Skip("it does not use the static site")
	}
}

// sharedStore spares the tests counting the same few cards again and again.
var sharedStore = sync.OnceValue(func() enumerate.Store { return memo.New(filepath.Join(scratch, "store"), nil) })

// pageHandler serves the page that is under test.
func pageHandler(t *testing.T) http.Handler {
	if *staticSite == "" {
		return newHandler(Config{Language: reports.English, Options: enumerate.Options{Threads: 1, Store: sharedStore()}})
	}
	return newHost(t)
}

// openTab opens an address on a computer's screen.
func openTab(t *testing.T, handler http.Handler, address string) tab {
	return openOn(t, chromedp.EmulateViewport(1280, 900), handler, address)
}

// openOn opens an address of a site that is under a subpath, at an origin of its own.
func openOn(t *testing.T, screen chromedp.Action[chromedp.Void], handler http.Handler, address string) tab {
	browser := sharedBrowser(t)
	site := httptest.NewServer(http.StripPrefix("/some/where", handler))
	t.Cleanup(site.Close)
	ctx, closeTab := chromedp.NewContext(browser)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Error(message)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); <-heard })
	page := tab{t, ctx}
	if err := chromedp.Do(ctx, screen); err != nil { // the first call opens the tab, which lasts as long as its context
		t.Fatal(err)
	}
	page.do(chromedp.Navigate(site.URL + "/some/where" + address))
	page.await(countOf(".view:not([hidden])"), "1")
	return page
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, *patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func (p tab) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.await(countOf(".view:not([hidden])"), "1")
}

func (p tab) click(selector string) {
	p.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p tab) keys(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// value returns a JavaScript expression, which may await, as a string.
func (p tab) value(expression string) string {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, *patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => String("+expression+"))()", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

// await waits until a JavaScript expression has a value.
func (p tab) await(expression, want string) {
	p.Helper()
	start := time.Now()
	for got := p.value(expression); got != want; got = p.value(expression) {
		waited := time.Since(start)
		if waited > *patience {
			p.Fatalf("%s is %q, want %q", expression, got, want)
		}
		time.Sleep(min(5*time.Millisecond+waited/20, 100*time.Millisecond)) // a long wait is for a count, which needs the processor
	}
}

// The rest make expressions.

func textOf(selector string) string {
	return fmt.Sprintf("document.querySelector(%q)?.firstChild?.textContent.trim()", selector)
}

func countOf(selector string) string {
	return fmt.Sprintf("document.querySelectorAll(%q).length", selector)
}

func firstCells(n int) string {
	return fmt.Sprintf(`[...document.querySelectorAll("#card .cell")].slice(0, %d).map((cell) => cell.ariaLabel).join(" ")`, n)
}
