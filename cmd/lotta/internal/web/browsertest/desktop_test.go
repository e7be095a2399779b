package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestTypeAndReplay(t *testing.T) {
	t.Parallel()
	p := openTab(t, newHost(t).withCounted(example(t, "standard")), blankAddress)
	p.click(".borders button")
	p.keys(strings.NewReplacer(" ", "", "*", "").Replace(strings.ToLower(strings.Join(example(t, "standard").Grid.Lines(), ""))))
	p.awaitText("#card .lines", "Before the bet")
	p.click(next)
	p.click(next)
	p.await(cardStage, "exact")
	p.await(textOf("#card .lead dd"), "122.43%") // 2224681051/1817046000

	p.click("#card .replay-clear")
	p.await(countOf("#tray .landed"), "3")
	p.await(`(document.querySelector("#forward").click(), `+textOf("#caption")+")", "All-clear!")
	p.await(countOf("#play .chest.open"), "6")
	p.await(countOf(`#play .piece[data-colour="0"]`), "63")
	p.await(textOf("#won"), "181.6×")
}

func TestMarkupInATitle(t *testing.T) {
	t.Parallel()
	const title = `<img src=x onerror="alert(1)"><b>&amp;</b>`
	card := example(t, "lively")
	card.Title = title
	p := openTab(t, newHost(t), blankAddress)
	p.paste(card.String())
	p.await(textOf("#card .report h1"), "Meteor Bomber: "+title)
	p.await(countOf("#card .report :is(img, b)"), "0")
	p.await("document.title", title+" · lotta")
}

func TestEditUndoReload(t *testing.T) {
	t.Parallel()
	p := openTab(t, newHost(t), blankAddress)
	p.keys(`R p13 b2\ x13/ y9` + kb.Backspace)
	// As keys come through an IME, in romaji and then in kana.
	p.value(`[["Process", "KeyG"], ["５", "Digit5"], ["め", "Slash"]].map(([key, code]) => dispatchEvent(new KeyboardEvent("keydown", { key, code })))`)
	const typed = "R P13 B2> X13< Y G5< _"
	p.await(firstCells(7), typed)
	p.await(countOf(".cell.fault"), "2")
	p.await(countOf(".missing"), "22")

	p.reload()
	p.await(firstCells(7), typed)
	p.click("#undo")
	p.await(firstCells(7), "R P13 B2> X13< Y _ _")
	p.click("#redo")
	p.await(firstCells(7), typed)
	p.await(`location.hash.includes("card=RP13B2rX13lYG5l_")`, "true")
}

// The address is one of format 1, which must always be read.
func TestSharedAddress(t *testing.T) {
	t.Parallel()
	p := openTab(t, newHost(t), "/#v=1&view=play&card=RP13bR25lB2rY10bG22bYPYBGBP9bB20bYGPY21bP6bB23bYGX7bGR19bBGB"+
		"PGBY5bRX14rG1bGPGP15bB12bRBRBP8bR4rGX17bGPG11bY16bPX24bP3bYRYRYGY18bG&chests=211111&balls=24-10-1-3-4")
	p.await(textOf("#caption"), "Reach: 2, 5, 9, 20, 22, 23")
	p.await(textOf("#play .lead dd"), "154.70%")
	p.click("#draw")
	p.await(countOf("#tray .landed"), "6")
}

func TestFormsInJapanese(t *testing.T) {
	t.Parallel()
	p := openTab(t, newHost(t), "/?lang=ja#view=stardust")
	p.await(textOf("#stardust .lead dd"), "8.48%")
	p.click("#game")
	p.click("#games [data-view=gacha]")
	p.await(textOf("#gacha .lead dt"), "平均回数")
	p.await(textOf("#gacha .lead dd"), "95.1回")
	p.click("[data-rule=need]")
	p.keys("1")
	p.await(textOf("#gacha .lead dd"), "8.33回")
	p.keys("x")
	p.await(countOf(`[name=need][aria-invalid=true]`), "1")
}
