package browsertest

import (
	"testing"
)

func TestFollowMoonlight(t *testing.T) {
	t.Parallel()
	const figure = "#moonlight .headline dd"
	p := openPhone(t, newHost(t), "/#v=1&view=moonlight&moonlight.arrows=1.2.3.4.5.6.7.8.9.10.12&moonlight.bomb=2,2")
	p.await(textOf(figure), "15.97%")
	p.tap(`[data-follow="2"]`, `[data-bomb="3,2"]`, `[data-arrow="12"]`, "[data-miss]", `[data-arrow="4"]`, "[data-miss]", `[data-arrow="5"]`)
	p.await(textOf(figure), "32.65%")
	p.await(textsOf("#next-5, #next-9"), "100% 27.0%")
	p.await(countOf(".balloons .popped"), "13")
	p.awaitOnScreen(figure, "[data-miss]", `[data-follow="3"]`)
	p.tap(`[data-arrow="12"]`)
	p.await(countOf("[data-arrow]:enabled"), "0")
	p.tap("#moonlight .take-back")
	p.reload()
	p.await(textOf(figure), "32.65%")
}

func TestFollowStardust(t *testing.T) {
	t.Parallel()
	const figure, miss = "#stardust .headline dd", `[data-fills="0"]`
	p := openPhone(t, newHost(t), "/#v=1&view=stardust&stardust.open=2&stardust.after=7")
	p.tap(`[data-fills="1"]`, miss, miss, miss, miss, miss)
	p.await(textOf(figure), "42.20%")
	p.await(textsOf("[data-fills] small"), "100% 39.2%")
	p.tap(miss, "#stardust .take-back")
	p.await(textOf(figure), "42.20%")
	p.tap(".start-again")
	p.await(textOf(figure), "46.43%")
}

func TestEnterSunshine(t *testing.T) {
	t.Parallel()
	const shownBadges = "#sunshine .badge:not([hidden])"
	p := openPhone(t, newHost(t), "/#v=1&view=sunshine&sunshine.layout=0121012112102120&sunshine.games=4")
	p.awaitText("[data-caption=unreal]", "A real board has 18")
	p.awaitText("#sunshine .warnings", "only an estimate: 4 games are more than the limit of 3")
	p.await(countOf(shownBadges), "1")

	p.follow("#v=1&view=sunshine&sunshine.layout=0121012112102120&sunshine.games=1")
	p.await(countOf("#sunshine .warnings li"), "0")
	p.tap(`[data-square="16"]`)
	p.await(`document.querySelector("#sunshine [name=layout]").value`, "0121012112102121")
	p.awaitText("#sunshine .report", "Exact, over every")
	p.awaitText("#sunshine .report", "7.73")
	p.await(countOf(shownBadges+", #sunshine progress:not([hidden])"), "0")
	p.awaitOnScreen(".loop", "#sunshine .headline dd")
}

func TestToggleArrow12(t *testing.T) {
	t.Parallel()
	p := openTab(t, newHost(t), "/#view=moonlight")
	p.await(textOf("#moonlight .report .lead dd"), "6.39%")
	p.await(textOf("#worth-12"), "+9.1")
	p.click(`[data-arrow="12"]`)
	p.await(textOf("#moonlight .report .lead dd"), "15.44%")
	p.await(textOf("#worth-12"), "-9.1")
	p.click(`[data-arrows="all"]`)
	p.await(textOf("[data-caption=peer-rank]"), "No. 1 of 1")
}
