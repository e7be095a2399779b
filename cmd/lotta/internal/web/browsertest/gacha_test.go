package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	gachaMean   = "#gacha .headline .lead:first-child dd"
	gachaChance = "#gacha .headline .lead + .lead dd"
	inForce     = "#gacha .in-force li"
	summerTable = "夏祭りガチャ 提供割合\n\nレアリティ\t名前\t提供割合\n★5\tナイト\t０．３％\n★5\tウィッチ\t0.3%\n★3\tスライム\t99.4%\n合計\t\t100%\n"
)

func ruleKey(rule string) string { return fmt.Sprintf("#gacha [data-rule^=%s]", rule) }

func tableRow(nth int) string { return fmt.Sprintf("#gacha .rows button:nth-child(%d)", nth) }

func (p phone) enter(field, text string) {
	p.Helper()
	p.tap("#gacha [name=" + field + "]")
	p.keys(text)
}

// pasteRates pastes as a phone's keyboard does, with the caret after what the field holds.
func (p phone) pasteRates(text string) {
	p.Helper()
	p.tap("#gacha [name=rates]")
	p.value("document.activeElement.setSelectionRange(99, 99)")
	if _, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		p.Fatal(err)
	}
}

func TestGachaRuleAddsOnlyItself(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/?lang=ja#view=gacha")
	p.await(textOf(gachaMean), "95.1回")
	p.awaitOnScreen("#gacha [name=rates]", "#gacha [name=budget]", "#gacha .rule-keys")
	p.tap(ruleKey("pity"))
	p.keys("90")
	p.enter("rates", "0.6%")
	p.enter("within", "110")
	p.enter("copies", "2")
	p.await(textOf(gachaChance), "26.62%")
	p.await(textsOf(inForce), "0.6% 必要個数 2 確定天井 90")
	p.awaitOnScreen("#gacha .in-force")

	p.tap(ruleKey("pity"), ruleKey("ceiling"))
	p.keys("90")
	p.await(textOf(gachaChance), "48.42%")
	p.reload()
	p.await(textsOf(inForce), "0.6% 必要個数 2 交換天井 90")
	p.enter("budget", "3000") // in place of the draws
	p.awaitText("#gacha .headline", "10回以内")
}

func TestGachaFromATableToAChance(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/?lang=ja#view=gacha")
	p.pasteRates(summerTable)
	p.await(textsOf("#gacha .rows b"), "0.3% 0.3% 99.4% 100%") // the example is not joined to it
	p.awaitText(tableRow(4), "ほかの行の合計")
	p.await(countOf("#gacha .headline dd"), "0")
	p.tap(tableRow(1))
	p.enter("within", "200")
	p.await(textOf(gachaChance), "45.17%")
	p.tookAtMost(3) // into the rates to paste, the row, and into the draws
	p.awaitOnScreen(gachaChance, tableRow(1), "#gacha [name=within]")

	p.tap(ruleKey("pity"))
	p.keys("90")
	p.await(textOf(gachaMean), "139.4回")
	p.await(textsOf(inForce), "ナイト 0.3% 確定天井 90 最高レア全体の排出率 0.6%")
	p.tap(tableRow(1), tableRow(3)) // of no top rarity
	p.awaitText("#gacha .problem", "最高レア全体の排出率が必要です")
}

func TestGachaTableOutlastsRulesAndLinks(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/#view=gacha")
	p.pasteRates(summerTable)
	p.tap(tableRow(2), ruleKey("ceiling"))
	p.keys("200")
	p.await(textsOf(inForce), "ウィッチ 0.3% Ceiling 200")
	p.follow("#v=1&view=gacha&gacha.rates=1%25")
	p.await(textOf(gachaMean), "100.0")
	p.reload()
	p.tap("#gacha .resume")
	p.await(textsOf(inForce), "ウィッチ 0.3%")
	p.await(textOf(gachaMean), "333.3")
}

func TestGachaStoredTableOpens(t *testing.T) {
	t.Parallel()
	const stored = `{"text":"A 1\nB 2","unit":"percent","readings":[],"section":0,"picks":[1],"written":"","hit":"?"}`
	p := openPhone(t, newHost(t), "/#view=gacha")
	p.visit("/#view=gacha", fmt.Sprintf(`localStorage.setItem("lotta.1.gacha-table", %q)`, stored))
	p.tap("#gacha .resume")
	p.await(textOf(gachaMean), "50.0")
}

func TestGachaLinkCarriesOnlyThePick(t *testing.T) {
	t.Parallel()
	var table strings.Builder
	for row := range 471 {
		fmt.Fprintf(&table, "★3\t［夏の思い出］キャラクター%d号\t0.200%%\n", row+1)
	}
	p := openPhone(t, newHost(t), "/#view=gacha")
	p.pasteRates(table.String())
	p.tap("#gacha [type=search]")
	p.keys("470")
	p.await(countOf("#gacha .rows button:not([hidden])"), "1")
	p.tap(tableRow(470))
	p.await(`location.hash.includes("470") && location.hash.length < 250`, "true")
	other := p.secondPhone("/" + p.value("location.hash"))
	other.await(textOf(gachaMean), "500.0")
	other.awaitText("#gacha .report", "キャラクター470号")
}

func TestGachaAmbiguitiesAreButtons(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/?lang=ja#v=1&view=gacha&gacha.rates=0.75")
	p.await(textsOf("#gacha .problem button"), "0.75% 75%")
	p.await(`/[a-z]{3}/i.test(document.querySelector("#gacha .panel").innerText)`, "false")
	p.tap("#gacha .problem button")
	p.await(textOf(gachaMean), "133.3回")
	p.await(textsOf(inForce), "0.75 % のない数 0.75 → 0.75%")

	p.pasteRates("【通常枠】\nナイト 0.5\nウィッチ 2\n【確定枠】\nナイト 5\nウィッチ 20")
	p.await(textsOf("#gacha .choice button"), "0.5% 50% 通常枠 確定枠")
	p.await(countOf("#gacha .rows button:not([hidden])"), "0")
	p.tap("#gacha .units button", "#gacha .sections button:last-child")
	p.await(countOf("#gacha .rows button:enabled:not([hidden])"), "2")
	p.tap(tableRow(3))
	p.await(textOf(gachaMean), "20.0回")
}

func TestGachaRefusalsMoveNothingAndHideNothing(t *testing.T) {
	t.Parallel()
	const top = `Math.round(document.querySelector("[name=budget]").getBoundingClientRect().top + scrollY)`
	p := openPhone(t, newHost(t), "/#view=gacha")
	p.pasteRates("Knight 1%\nLuna 0.1% → 0.7%")
	p.tap(tableRow(1))
	p.await(textOf(gachaMean), "100.0")
	before := p.value(top)
	p.enter("within", "100,200")
	p.awaitText("#gacha .problem", "100200")
	p.await(top, before)
	p.awaitText(tableRow(2), "more than one rate")
	p.awaitOnScreen("#gacha .problem", tableRow(2))
}

func TestGachaTinyChanceFitsWithoutAnExponent(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/#v=1&view=gacha&gacha.rates=50x0.02%25&gacha.within=1000")
	p.resize(320, 568)
	p.await(textOf(gachaChance), "under 0.000000000001%")
	p.await(`(([figure, room]) => figure.right <= room.right && figure.bottom <= room.bottom + 1)(
		["`+gachaChance+`", "#gacha .headline dl"].map((part) => document.querySelector(part).getBoundingClientRect()))`, "true")
	p.await(`/\de[-+]?\d/.test(document.querySelector("#gacha").innerText)`, "false")
}

func TestGachaReleasedAddressKeepsItsMeaning(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/#v=1&view=gacha&gacha.rates=Sun+0.3%25%0AMoon+2%25&gacha.want=Sun&gacha.hit=0.6%25"+
		"&gacha.pity=90&gacha.soft-pity=74%3A6%25&gacha.guarantee=true&gacha.since=60&gacha.ceiling=")
	p.await(textOf(gachaMean), "48.1")
	p.await(countOf(inForce), "7")
	p.await(textsOf("#gacha .rule-keys [aria-pressed=true]"), "PityA hit resets the count Soft pity Guarantee")
	p.enter("rates", " ")
	p.await(`document.activeElement.value.includes("Sun")`, "true")

	// What has since become ambiguous takes one tap, and keeps its other fields.
	p.follow("#v=1&view=gacha&gacha.rates=0.75&gacha.copies=3")
	p.await(textsOf("#gacha .problem button"), "0.75% 75%")
	p.tap("#gacha .problem button:last-child")
	p.await(textOf(gachaMean), "4.00")
	p.follow("#v=1&view=gacha&gacha.rates=1%3A3")
	p.await(textsOf("#gacha .problem button"), "1/3 25%,75%")
	p.tap("#gacha .problem button:last-child")
	p.await(textOf(gachaMean), "4.33")
}
