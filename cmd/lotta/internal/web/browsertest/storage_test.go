package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestCursorStays(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.press("R P")
	p.reload()
	p.press("4 Y G")
	p.await(firstCells(5), "R P4 Y G _")
	p.tap(cell(2))
	p.switchLanguage("ja")
	p.await(cursorCell, "card-2")
	p.press("B")
	p.await(firstCells(5), "R P4 B G _")
	p.visit("/", "0")
	p.await(cursorCell, "card-3")
}

// The address follows the input a moment later, and a reload in that moment comes without the history's state.
func TestReloadOfOlderAddress(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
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

func TestLinksAndList(t *testing.T) {
	t.Parallel()
	heavy, lively := cellsOf(example(t, "heavy")), cellsOf(example(t, "lively"))
	p := openPhone(t, newHost(t), blankAddress)
	p.press("R P 9")
	// The first version's links to any view had the sender's card in them.
	p.visit(addressOf("stardust", lively, "chests=7&title=<b>Theirs&stardust.open=7"), "0")
	p.await(`document.querySelector("[name=open]").value`, "7")
	p.turnTo("card")
	p.await(firstCells(3), "R P9 _")

	p.visit(addressOf("card", heavy, heavyChests+"&title=Heavy"), "0")
	p.awaitCells(heavy)
	p.tap("#cards")
	p.await(textsOf("#library li :is(b, em:not([hidden]))"), "Heavy <b>Theirs Untitled Unfinished")
	p.tap("#library li:nth-child(2) .delete", "#library li:nth-child(3) .choose")
	p.tap("#toast button", "#cards")
	p.await(countOf("#library li"), "3")
	p.tap("#library [value=close]")
	p.press("G")
	p.await(firstCells(4), "R P9 G _")
	p.tap("#cards", "#library li:nth-child(3) .delete", "#library [value=close]", "#cards")
	p.await(textsOf("#library li b"), "Untitled Heavy")
	p.await(textsOf("#library .rate .badge:not([hidden])"), "Estimate")
	p.awaitText("#library li:last-child .rate", "%")
}

func TestTwoTabs(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.press("R")
	// What another tab would store, had it gone on with the card.
	p.value(`Object.keys(localStorage).filter((key) => key.includes(".card.")).forEach((key) => localStorage[key] = localStorage[key].replace("card=R_", "card=RG"))`)
	p.press("B")
	p.tap("#cards")
	p.await(`[...document.querySelectorAll(".thumbnail :nth-child(2)")].map((cell) => cell.dataset.colour)`, "5,4")
}

func TestDeletedCardStaysDeleted(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.press("R")
	other := p.secondTab("/")
	other.tap("#cards", "#library .delete", "#library [value=close]")
	p.await(firstCells(1), "_")
	other.tap("#cards")
	other.await(countOf("#library li"), "0")
}

func TestFullStorage(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), gameAddress(t, "24-10-1-3-4-7-9-15"))
	p.value(`(() => { for (let size = 1 << 22; size >= 1; size /= 2) try { localStorage[size] = "x".repeat(size) } catch {} })()`)
	p.value(catchFiles)
	p.tap("#play .action")
	p.retype("bet", "100")
	p.saveResult()
	p.awaitText("#unkept", "storage is full")
	p.await(`document.querySelector("#unkept").hidden`, "false")
	if backup := p.savedFile("#unkept button"); !strings.Contains(backup, "balls: 24 10 1 3 4 7 9 15") {
		t.Errorf("the backup lacks the game: %s", backup)
	}

	p.value(`localStorage.removeItem(1 << 22)`)
	p.turnTo("log")
	p.await(`document.querySelector("#unkept").hidden`, "true")
	p.reload()
	p.await(textsOf("#log .bet"), "100")
}

// The sample has the first release's address and undo list, and a card of the list. They must always open.
func TestStoredSamples(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("testdata/stored-1.json")
	if err != nil {
		t.Fatal(err)
	}
	p := openPhone(t, newHost(t), blankAddress)
	restore := fmt.Sprintf(`Object.entries(%s).map(([area, items]) => Object.entries(items).map(([key, value]) => window[area].setItem(key, JSON.stringify(value))))`, sample)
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

func TestDamagedStorage(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.visit("/", `Object.assign(localStorage, {
		"lotta.1.address": "7", "lotta.1.card.a": "{", "lotta.1.card.b": '{"address": 5}', "lotta.1.card.c": "null",
		"lotta.1.card.d": '{"address": "#card=G&chests=7", "cursor": -9, "filled": "x", "changed": 1e99}',
	}), sessionStorage["lotta.1.undo"] = '{"past": [{"card": {}}], "future": 3}'`)
	p.await(firstCells(2), "R P13*")
	p.tap("#cards", "#library .choose")
	p.press("B")
	p.await(firstCells(3), "G B _")
}

func TestRefusedStorage(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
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

func TestCardsStayInTheirProfile(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.press("G 7")
	p.await(`location.hash.includes("card=G7_")`, "true")
	p.secondTab("/").await(firstCells(2), "G7 _")
	p.secondPhone("/").await(firstCells(2), "R P13*") // the example
}
