package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	gachaMean = "#gacha .headline .lead:first-child dd"
	openFolds = `[...document.querySelectorAll("#gacha details")].map((fold) => fold.open)`
)

func TestGachaPreset(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/#view=gacha")
	p.await(textOf(gachaMean), "95.1")
	p.await(openFolds, "false,false,false")
	p.awaitOnScreen("#gacha .presets", "#gacha [name=rates]", "#gacha [name=budget]", "#gacha details:last-of-type")

	p.tap(`#gacha [data-values*="pity="]`)
	p.await(textOf(gachaMean), "82.9") // 1.5 hits, at (1 − 0.99⁸⁰)/1% draws each
	p.await(openFolds, "false,true,false")
	p.tap("#gacha [name=guaranteed]")
	p.await(textOf(gachaMean), "55.2")
	p.reload()
	p.await(textOf(gachaMean), "55.2")
	p.await(countOf("#gacha details[open] :checked"), "2")

	p.tap(`#gacha [data-values*="box="]`)
	p.await(textOf(gachaMean), "25.2") // 25.25, with the half rounded to even
	p.await(openFolds, "false,false,true")
}

func TestGachaTable(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/?lang=ja#view=gacha&gacha.rates=")
	p.tap("#gacha [name=rates]")
	table := "夏祭りガチャ 提供割合\n\nレアリティ\t名前\t提供割合\n★5\tナイト\t０．５％\n★5\tウィッチ\t2%\n合計\t\t2.5%\n"
	if _, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: table}); err != nil {
		t.Fatal(err)
	}
	p.await(textOf(gachaMean), "210.0回")
	p.tap("#gacha details:has([name=want]) summary", "#gacha [name=want]")
	p.keys("ナイト")
	p.await(textOf(gachaMean), "200.0回")
	p.awaitText("#gacha .report", "「ナイト」")
	p.keys("x")
	p.await(countOf("#gacha [name=want][aria-invalid=true]"), "1")
}
