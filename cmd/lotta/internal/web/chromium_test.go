package web

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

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

// sharedBrowser returns the one headless Chromium in which all tests open their tabs.
func sharedBrowser(t *testing.T) context.Context {
	if testing.Short() {
		t.Skip("the browser tests are not short")
	}
	browser, err := startChromium()
	if errors.Is(err, exec.ErrNotFound) && os.Getenv("CI") == "" {
		t.Skip("the browser tests need chromium on PATH")
	} else if err != nil {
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
