package web

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

const (
	blankAddress = "/#v=1&view=card&card=_"
	cardStage    = `document.querySelector("#card .odds").dataset.stage`
)

func TestBrowser(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(context.Context, *testing.T){
		"type a card and replay an all-clear": typeAndReplay,
		"cancel a run":                        cancelARun,
		"markup in a title":                   markupInATitle,
		"edit, undo and reload":               editUndoReload,
		"keypad and paint":                    keypadAndPaint,
		"a shared address":                    sharedAddress,
		"toggle arrow 12":                     toggleArrow12,
		"forms in Japanese":                   formsInJapanese,
	} {
		t.Run(name, func(t *testing.T) { test(browser, t) })
	}
}

func (p tab) paste(text string) {
	p.Helper()
	p.value(fmt.Sprintf(`((clipboardData) => {
		clipboardData.setData("text/plain", %q);
		dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
	})(new DataTransfer())`, text))
}

func typeAndReplay(browser context.Context, t *testing.T) {
	p := openTab(browser, t, pageHandler(t), blankAddress)
	p.click(".borders button")
	p.keys(strings.NewReplacer(" ", "", "*", "").Replace(strings.ToLower(strings.Join(example(t, "standard").Grid.Lines(), ""))))
	p.await(cardStage, "exact")
	p.await(textOf("#card .lead dd"), "122.43%") // 2224681051/1817046000

	p.click("#card .replay-clear")
	p.await(countOf("#tray .landed"), "3")
	p.await(`(document.querySelector("#forward").click(), `+textOf("#caption")+")", "All-clear!")
	p.await(countOf("#play .chest.open"), "6")
	p.await(countOf(`#play .piece[data-colour="0"]`), "63")
	p.await(textOf("#won"), "181.6×")
}

func cancelARun(browser context.Context, t *testing.T) {
	card, store := example(t, "heavy"), memo.New(t.TempDir(), nil)
	handler, counting := newHandler(Config{Language: reports.English, Options: enumerate.Options{Threads: 1, Store: store}}), sync.WaitGroup{}
	p := openTab(browser, t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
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

func markupInATitle(browser context.Context, t *testing.T) {
	const title = `<img src=x onerror="alert(1)"><b>&amp;</b>`
	card := example(t, "lively")
	card.Title = title
	p := openTab(browser, t, pageHandler(t), blankAddress)
	p.paste(card.String())
	p.await(textOf("#card .report h1"), "Meteor Bomber: "+title)
	p.await(countOf("#card .report :is(img, b)"), "0")
	p.await("document.title", title+" · lotta")
}

func editUndoReload(browser context.Context, t *testing.T) {
	p := openTab(browser, t, pageHandler(t), blankAddress)
	p.keys(`R p13 b2\ x13/ y9` + kb.Backspace)
	// As keys come through an IME, in romaji and then in kana.
	p.value(`[["Process", "KeyG"], ["５", "Digit5"], ["め", "Slash"]].map(([key, code]) => dispatchEvent(new KeyboardEvent("keydown", { key, code })))`)
	const typed = "R P13* B2> X13< Y G5< _"
	p.await(firstCells(7), typed)
	p.await(countOf(".cell.fault"), "2")
	p.await(countOf(".missing"), "22")

	p.reload()
	p.await(firstCells(7), typed)
	p.click("#undo")
	p.await(firstCells(7), "R P13* B2> X13< Y _ _")
	p.click("#redo")
	p.await(firstCells(7), typed)
	p.await(`location.hash.includes("card=RP13bB2rX13lYG5l_")`, "true")
}

func keypadAndPaint(browser context.Context, t *testing.T) {
	p := openTab(browser, t, pageHandler(t), blankAddress)
	p.do(chromedp.EmulateViewport(375, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
	for _, key := range []string{`[data-colour="4"]`, `[data-number="2"]`, `[data-kind="2"]`, `[data-colour="1"]`} {
		p.do(chromedp.Tap(chromedp.CSS(".keypad " + key)))
	}
	p.await(firstCells(3), "G2> R _")
	p.await(countOf(".missing"), "24")
	for _, target := range []string{".switch label:last-child", `.keypad [data-colour="5"]`, "#card-2", `[data-number="1"]`, "#card-1", "#card-2"} {
		p.do(chromedp.Tap(chromedp.CSS(target)))
	}
	p.await(firstCells(3), "G2> R1* B3*")
	p.await("document.documentElement.scrollWidth", "375")
}

// The address is one of format 1, which must always be read.
func sharedAddress(browser context.Context, t *testing.T) {
	p := openTab(browser, t, pageHandler(t), "/#v=1&view=play&card=RP13bR25lB2rY10bG22bYPYBGBP9bB20bYGPY21bP6bB23bYGX7bGR19bBGB"+
		"PGBY5bRX14rG1bGPGP15bB12bRBRBP8bR4rGX17bGPG11bY16bPX24bP3bYRYRYGY18bG&chests=211111&balls=24-10-1-3-4")
	p.await(textOf("#caption"), "Reach: 2, 5, 9, 20, 22, 23")
	p.await(textOf("#play .lead dd"), "154.70%")
	p.click("#draw")
	p.await(countOf("#tray .landed"), "6")
}

func toggleArrow12(browser context.Context, t *testing.T) {
	p := openTab(browser, t, pageHandler(t), "/#view=moonlight")
	p.await(textOf("#moonlight .report .lead dd"), "6.39%")
	p.await(textOf("#worth-12"), "+9.1")
	p.click(`[data-arrow="12"]`)
	p.await(textOf("#moonlight .report .lead dd"), "15.44%")
	p.await(textOf("#worth-12"), "-9.1")
	p.click(`[data-arrows="all"]`)
	p.await(textOf("[data-caption=peer-rank]"), "No. 1 of 1")
}

func formsInJapanese(browser context.Context, t *testing.T) {
	p := openTab(browser, t, pageHandler(t), "/?lang=ja#view=stardust")
	p.await(textOf("#stardust .lead dd"), "8.48%")
	p.click("nav [data-view=gacha]")
	p.await(textOf("#gacha .lead dt"), "平均回数")
	p.await(textOf("#gacha .lead dd"), "95.139")
	p.click("[name=need]")
	p.keys("1")
	p.await(textOf("#gacha .lead dd"), "8.333")
	p.keys("x")
	p.await(countOf(`[name=need][aria-invalid=true]`), "1")
}
