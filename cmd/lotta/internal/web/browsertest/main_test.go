// Package browsertest tests the page in Chromium. The tests build the static site, without its reference tables,
// and run against that, but for those in server_test.go.
//
// They are slow, so they run only if the environment has CI set or -run picks them:
//
//	go test ./cmd/lotta/internal/web/browsertest -count=1 -run TestCardByKeypad -patience 20s
//
// With -artifacts -outputdir DIR, screenshots are kept, and one is taken of each failure.
package browsertest

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// The default is for a slow machine that is running other tests too.
var patience = flag.Duration("patience", 2*time.Minute, "how long a page may take to do one thing that a test waits for")

var (
	scratch      string      // a folder that lasts as long as the tests
	stopChromium = func() {} // if a test has started it
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "lotta-web"); err != nil {
		panic(err)
	}
	m.Run()
	stopChromium()
	_ = os.RemoveAll(scratch) // what is left is among the temporary files
}

func skipUnlessWanted(t *testing.T) {
	t.Helper()
	if os.Getenv("CI") == "" && flag.Lookup("test.run").Value.String() == "" {
		t.Skip("the browser tests run with CI=true, or when -run picks them")
	}
}

// sharedBrowser returns the one headless Chromium in which all tests open their tabs.
func sharedBrowser(t *testing.T) context.Context {
	t.Helper()
	skipUnlessWanted(t)
	browser, err := startChromium()
	if err != nil {
		t.Fatal(err)
	}
	return browser
}

var startChromium = sync.OnceValues(func() (context.Context, error) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(500, 400), // tabs set their own size
		chromedp.Flag("accept-lang", "en-GB"), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Without these, half of the time goes to an emulated graphics card and to each window's hidden address bar.
		chromedp.Flag("disable-software-rasterizer", true), chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Env("XDG_CACHE_HOME="+scratch, "XDG_CONFIG_HOME="+scratch), // or it writes to the user's
		chromedp.WSURLReadTimeout(*patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, closeBrowser := chromedp.NewContext(allocator)
	stopChromium = func() {
		closeBrowser()
		stop()
	}
	return browser, chromedp.Do(browser)
})
