package web

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

const (
	blankAddress = "/#v=1&view=card&card=_&chests=1111111"
	cardStage    = `document.querySelector("#card .odds").dataset.stage`
)

func TestBrowser(t *testing.T) {
	browserTests{
		"type a card and replay an all-clear": typeAndReplay,
		"cancel a run":                        cancelARun,
		"markup in a title":                   markupInATitle,
		"edit, undo and reload":               editUndoReload,
		"a shared address":                    sharedAddress,
		"toggle arrow 12":                     toggleArrow12,
		"forms in Japanese":                   formsInJapanese,
	}.run(t)
}

func (p tab) paste(text string) {
	p.Helper()
	p.value(fmt.Sprintf(`((clipboardData) => {
		clipboardData.setData("text/plain", %q);
		dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
	})(new DataTransfer())`, text))
}

func typeAndReplay(t *testing.T) {
	p := openTab(t, pageHandler(t), blankAddress)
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

func cancelARun(t *testing.T) {
	skipOnStaticSite(t)
	card, store := example(t, "heavy"), memo.New(t.TempDir(), nil)
	handler, counting := newHandler(Config{Language: reports.English, Options: enumerate.Options{Threads: 1, Store: store}}), sync.WaitGroup{}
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

func markupInATitle(t *testing.T) {
	const title = `<img src=x onerror="alert(1)"><b>&amp;</b>`
	card := example(t, "lively")
	card.Title = title
	p := openTab(t, pageHandler(t), blankAddress)
	p.paste(card.String())
	p.await(textOf("#card .report h1"), "Meteor Bomber: "+title)
	p.await(countOf("#card .report :is(img, b)"), "0")
	p.await("document.title", title+" · lotta")
}

func editUndoReload(t *testing.T) {
	p := openTab(t, pageHandler(t), blankAddress)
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

// The address is one of format 1, which must always be read.
func sharedAddress(t *testing.T) {
	p := openTab(t, pageHandler(t), "/#v=1&view=play&card=RP13bR25lB2rY10bG22bYPYBGBP9bB20bYGPY21bP6bB23bYGX7bGR19bBGB"+
		"PGBY5bRX14rG1bGPGP15bB12bRBRBP8bR4rGX17bGPG11bY16bPX24bP3bYRYRYGY18bG&chests=211111&balls=24-10-1-3-4")
	p.await(textOf("#caption"), "Reach: 2, 5, 9, 20, 22, 23")
	p.await(textOf("#play .lead dd"), "154.70%")
	p.click("#draw")
	p.await(countOf("#tray .landed"), "6")
}

func toggleArrow12(t *testing.T) {
	p := openTab(t, pageHandler(t), "/#view=moonlight")
	p.await(textOf("#moonlight .report .lead dd"), "6.39%")
	p.await(textOf("#worth-12"), "+9.1")
	p.click(`[data-arrow="12"]`)
	p.await(textOf("#moonlight .report .lead dd"), "15.44%")
	p.await(textOf("#worth-12"), "-9.1")
	p.click(`[data-arrows="all"]`)
	p.await(textOf("[data-caption=peer-rank]"), "No. 1 of 1")
}

func formsInJapanese(t *testing.T) {
	p := openTab(t, pageHandler(t), "/?lang=ja#view=stardust")
	p.await(textOf("#stardust .lead dd"), "8.48%")
	p.click("#game")
	p.click("#games [data-view=gacha]")
	p.await(textOf("#gacha .lead dt"), "平均回数")
	p.await(textOf("#gacha .lead dd"), "95.139")
	p.click("details:has([name=need]) summary")
	p.click("[name=need]")
	p.keys("1")
	p.await(textOf("#gacha .lead dd"), "8.333")
	p.keys("x")
	p.await(countOf(`[name=need][aria-invalid=true]`), "1")
}
