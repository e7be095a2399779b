package web

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// startBrowser starts headless Chromium for the length of a test.
func startBrowser(t *testing.T) context.Context {
	if testing.Short() {
		t.Skip("the browser tests are not short")
	}
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal("CI is set, and there is no chromium on PATH")
	} else if err != nil {
		t.Skip("the browser tests need chromium on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(1280, 1000),
		chromedp.Flag("accept-lang", "en-GB"), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Env("XDG_CACHE_HOME="+t.TempDir(), "XDG_CONFIG_HOME="+t.TempDir())) // or it writes to the user's
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// A tab shows the page of a server of its own. An exception or a breach of the
// content security policy fails the test.
type tab struct {
	*testing.T
	ctx context.Context
}

// tabPatience is for a slow machine that is running other tests too.
const tabPatience = 3 * time.Minute

var staticSite = flag.String("site", "", "test the static site in this folder, and not lotta serve")

// pageHandler serves the page that is under test, with nothing stored.
func pageHandler(t *testing.T) http.Handler {
	if *staticSite == "" {
		return testHandler(t)
	}
	return newHost(t)
}

// openTab opens an address of a site that is under a subpath, at an origin of its own.
func openTab(browser context.Context, t *testing.T, handler http.Handler, address string) tab {
	site := httptest.NewServer(http.StripPrefix("/some/where", handler))
	t.Cleanup(site.Close)
	ctx, closeTab := chromedp.NewContext(browser)
	ctx, giveUp := context.WithTimeout(ctx, tabPatience)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Error(message)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); giveUp(); <-heard })
	page := tab{t, ctx}
	page.do(chromedp.Navigate(site.URL + "/some/where" + address))
	page.await(countOf(".view:not([hidden])"), "1")
	return page
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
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
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("(async () => String("+expression+"))()", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

// await waits until a JavaScript expression has a value.
func (p tab) await(expression, want string) {
	p.Helper()
	for got := p.value(expression); got != want; got = p.value(expression) {
		if deadline, _ := p.ctx.Deadline(); time.Until(deadline) < time.Second {
			p.Fatalf("%s is %q, want %q", expression, got, want)
		}
		time.Sleep(10 * time.Millisecond)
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
