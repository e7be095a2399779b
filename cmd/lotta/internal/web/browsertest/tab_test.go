package browsertest

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A tab shows the page in a profile of its own. An exception or a breach of the
// content security policy fails the test.
type tab struct {
	*testing.T
	ctx    context.Context
	site   string // what comes before each address
	screen chromedp.Action[chromedp.Void]
}

// openTab opens an address on a computer's screen.
func openTab(t *testing.T, handler http.Handler, address string) tab {
	t.Helper()
	return openOn(t, chromedp.EmulateViewport(1280, 900), handler, address)
}

// openOn serves a site under a subpath, and opens an address of it.
func openOn(t *testing.T, screen chromedp.Action[chromedp.Void], handler http.Handler, address string) tab {
	t.Helper()
	browser := sharedBrowser(t)
	server := httptest.NewServer(http.StripPrefix("/some/where", handler))
	t.Cleanup(server.Close)
	return tab{t, browser, server.URL + "/some/where", screen}.open(address, chromedp.WithNewBrowserContext())
}

// open opens an address in another tab, which by default shares the profile of p.
func (p tab) open(address string, options ...chromedp.ContextOption) tab {
	p.Helper()
	ctx, closeTab := chromedp.NewContext(p.ctx, options...)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				p.Error(message)
			}
		}
	}()
	p.Cleanup(func() { closeTab(); <-heard })
	if err := chromedp.Do(ctx, p.screen); err != nil { // the first call opens the tab, which lasts as long as its context
		p.Fatal(err)
	}
	opened := tab{p.T, ctx, p.site, p.screen}
	p.Cleanup(func() {
		if p.Failed() {
			opened.screenshot("failed")
		}
	})
	opened.load(chromedp.Navigate(p.site + address))
	return opened
}

// load goes to a page, and waits until it is drawn. Until then the browser drops touches.
func (p tab) load(step chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.do(step)
	p.awaitPaint()
}

func (p tab) awaitPaint() {
	p.Helper()
	p.await(countOf(".view:not([hidden])"), "1")
	p.value("await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
}

func (p tab) reload() {
	p.Helper()
	p.load(chromedp.Reload())
}

// visit comes to the page afresh, as in a new tab, after a script has run in the old one.
func (p tab) visit(address, script string) {
	p.Helper()
	p.do(chromedp.Navigate(p.site + "/no-such-page"))
	p.value("(sessionStorage.clear(), " + script + ")")
	p.load(chromedp.Navigate(p.site + address))
}

// screenshot saves what the screen shows as NAME.png, which go test keeps if it is given -artifacts.
func (p tab) screenshot(name string) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, *patience)
	defer cancel()
	picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err := cmp.Or(err, os.WriteFile(filepath.Join(p.ArtifactDir(), name+".png"), picture, 0o600)); err != nil {
		p.Error(err)
	}
}

// follow goes to an address in the same page, as by the address bar.
func (p tab) follow(address string) {
	p.Helper()
	p.value(fmt.Sprintf("location.hash = %q", strings.TrimPrefix(address, "/")))
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, *patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func (p tab) click(selector string) {
	p.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p tab) keys(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func (p tab) paste(text string) {
	p.Helper()
	p.value(fmt.Sprintf(`((clipboardData) => {
		clipboardData.setData("text/plain", %q);
		dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
	})(new DataTransfer())`, text))
}

func (p tab) evaluate(expression string) (string, error) {
	ctx, cancel := context.WithTimeout(p.ctx, *patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => String("+expression+"))()", chromedp.EvalAwaitPromise))
}

// value returns a JavaScript expression, which may await, as a string.
func (p tab) value(expression string) string {
	p.Helper()
	value, err := p.evaluate(expression)
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

// await waits until a JavaScript expression has a value. It may fail meanwhile, as it does between two pages.
func (p tab) await(expression, want string) {
	p.Helper()
	for start := time.Now(); ; {
		got, err := p.evaluate(expression)
		if err == nil && got == want {
			return
		}
		waited := time.Since(start)
		if waited > *patience {
			p.Fatalf("%s is %q (error: %v), want %q", expression, got, err, want)
		}
		time.Sleep(min(5*time.Millisecond+waited/20, 100*time.Millisecond)) // a long wait is for a count, which needs the processor
	}
}

// awaitText waits until what an element shows contains some words.
func (p tab) awaitText(selector, words string) {
	p.Helper()
	p.await(fmt.Sprintf("((text) => text?.includes(%q) || text)(document.querySelector(%q)?.innerText)", words, selector), "true")
}

// The rest make expressions.

func textOf(selector string) string {
	return fmt.Sprintf("document.querySelector(%q)?.firstChild?.textContent.trim()", selector)
}

func countOf(selector string) string {
	return fmt.Sprintf("document.querySelectorAll(%q).length", selector)
}

// textsOf makes the expression for the texts of all that a selector finds.
func textsOf(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent).filter(Boolean).join(" ")`, selector)
}

func says(selector, words string) string {
	return fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, words)
}
