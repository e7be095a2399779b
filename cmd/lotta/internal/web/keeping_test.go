package web

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// TestKeeping is about never losing what was entered.
func TestKeeping(t *testing.T) {
	browserTests{
		"the cursor stays":               cursorStays,
		"a reload of an older address":   reloadOfOlderAddress,
		"links and the list of cards":    linksAndList,
		"two tabs on one card":           twoTabs,
		"a deal keeps the pay and rules": dealKeepsRules,
		"what earlier versions stored":   storedSamples,
		"damaged storage":                damagedStorage,
		"refused storage":                refusedStorage,
	}.run(t)
}

// visit comes to the page afresh, as in a new tab, after a script has run in the old one.
func (p phone) visit(address, script string) {
	p.Helper()
	site := p.value(`location.origin + location.pathname.slice(0, -1)`)
	p.do(chromedp.Navigate(site + "/no-such-page"))
	p.value("(sessionStorage.clear(), " + script + ")")
	p.do(chromedp.Navigate(site + address))
	p.awaitPaint()
}

func cursorStays(t *testing.T) {
	p := openPhone(t, pageHandler(t), blankAddress)
	p.press("R P")
	p.reload()
	p.press("4 Y G")
	p.await(firstCells(5), "R P4* Y G _")
	p.tap(cell(2))
	if _, err := chromedp.RunResponse(p.ctx, chromedp.Tap(chromedp.CSS("#language"))); err != nil {
		t.Fatal(err)
	}
	p.awaitPaint()
	p.await("document.documentElement.lang + "+cursorCell, "jacard-2")
	p.press("B")
	p.await(firstCells(5), "R P4* B G _")
	p.visit("/", "0")
	p.await(cursorCell, "card-3")
}

// The address follows the input a moment later, and a reload in that moment comes without the history's state.
func reloadOfOlderAddress(t *testing.T) {
	p := openPhone(t, pageHandler(t), blankAddress)
	p.press("R")
	p.await(`location.hash.includes("card=R_")`, "true")
	older := p.value("location.hash")
	p.press("P")
	p.await(`location.hash.includes("card=RP_")`, "true")
	p.value(fmt.Sprintf(`history.replaceState(null, "", %q)`, older))
	p.reload()
	p.press("G")
	p.await(firstCells(4), "R P G _")
}

func linksAndList(t *testing.T) {
	heavy, lively := cellsOf(example(t, "heavy")), cellsOf(example(t, "lively"))
	p := openPhone(t, pageHandler(t), blankAddress)
	p.press("R P 9")
	// The first version's links to any view had the sender's card in them.
	p.visit(addressOf("stardust", lively, "chests=7&title=<b>Theirs&stardust.open=7"), "0")
	p.await(`document.querySelector("[name=open]").value`, "7")
	p.turnTo("card")
	p.await(firstCells(3), "R P9* _")

	p.visit(addressOf("card", heavy, heavyChests+"&title=Heavy"), "0")
	p.awaitCells(heavy)
	p.tap("#cards")
	p.await(textsOf("#library li :is(b, em:not([hidden]))"), "Heavy <b>Theirs Untitled Unfinished")
	p.tap("#library li:nth-child(2) .delete", "#library li:nth-child(3) .choose")
	p.press("G")
	p.await(firstCells(4), "R P9* G _")
	p.tap("#cards")
	p.await(textsOf("#library li b"), "Untitled Heavy")
}

func twoTabs(t *testing.T) {
	p := openPhone(t, pageHandler(t), blankAddress)
	p.press("R")
	// What another tab would store, had it gone on with the card.
	p.value(`Object.keys(localStorage).filter((key) => key.includes(".card.")).forEach((key) => localStorage[key] = localStorage[key].replace("card=R_", "card=RG"))`)
	p.press("B")
	p.tap("#cards")
	p.await(`[...document.querySelectorAll(".thumbnail :nth-child(2)")].map((cell) => cell.dataset.colour)`, "5,4")
}

func dealKeepsRules(t *testing.T) {
	p := openPhone(t, pageHandler(t), blankAddress+"&blast=cross&all-clear=9+8+7")
	p.tap("#deal")
	p.awaitText("#card .lines", "Pay or rules are not standard.")
	p.await(`["blast", "all-clear"].map((name) => document.querySelector("#settings [name=" + name + "]").value)`, "cross,9 8 7")
}

// The sample has the first release's address and undo list, and a card of the list. They must always open.
func storedSamples(t *testing.T) {
	sample, err := os.ReadFile("testdata/stored-1.json")
	if err != nil {
		t.Fatal(err)
	}
	p := openPhone(t, pageHandler(t), blankAddress)
	restore := fmt.Sprintf(`Object.entries(%s).map(([shelf, items]) => Object.entries(items).map(([key, value]) => window[shelf].setItem(key, JSON.stringify(value))))`, sample)
	p.visit("/", restore)
	p.await(firstCells(4), "R P13* B2> _")
	p.await(`["#title", "[name=blast]"].map((field) => document.querySelector(field).value)`, "五月,cross")
	p.tap("#undo")
	p.await(firstCells(4), "R P13* _ _")
	p.await(cursorCell, "card-2")
	p.tap("#cards", "#library li:last-child .choose")
	p.press("7")
	p.await(firstCells(4), "G Y7< B _")
	p.await(countOf(".cell.unsure"), "1")
	p.turnTo("gacha")
	p.await(`document.querySelector("[name=rates]").value`, "3x1%")
}

func damagedStorage(t *testing.T) {
	p := openPhone(t, pageHandler(t), blankAddress)
	p.visit("/", `Object.assign(localStorage, {
		"lotta.1.address": "7", "lotta.1.card.a": "{", "lotta.1.card.b": '{"address": 5}', "lotta.1.card.c": "null",
		"lotta.1.card.d": '{"address": "#card=G&chests=7", "cursor": -9, "filled": "x", "changed": 1e99}',
	}), sessionStorage["lotta.1.undo"] = '{"past": [{"card": {}}], "future": 3}'`)
	p.await(firstCells(2), "R P13*")
	p.tap("#cards", "#library .choose")
	p.press("B")
	p.await(firstCells(3), "G B _")
}

func refusedStorage(t *testing.T) {
	p := openPhone(t, pageHandler(t), blankAddress)
	refuse := `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new Error("refused"); } })`
	if _, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: refuse}); err != nil {
		t.Fatal(err)
	}
	p.reload()
	p.press("R P")
	p.tap("#cards", "#library [value=close]")
	p.turnTo("stardust")
	p.reload()
	p.turnTo("card")
	p.press("G")
	p.await(firstCells(4), "R P G _")
}
