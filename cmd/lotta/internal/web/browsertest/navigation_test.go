package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/reports"
)

func TestAllFits(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"ja", "en"} {
		p := openPhone(t, newHost(t), "/?lang="+language+gameAddress(t, "24-10-1-3-4")[1:])
		p.await(textOf("#play .headline dd"), "154.70%")
		p.awaitOnScreen("#play .headline dd", "#play .grid", ".balls", "#won", "#tray", "#caption")

		p.turnTo("card")
		p.awaitText("#card .headline", "%")
		p.awaitOnScreen("#card .headline dd")
		p.tap(cell(0))
		p.press("13")
		p.await(countOf("#card .lines .fault"), "1")
		p.awaitOnScreen("#card .lines", "#card .grid", ".borders", "#card .keypad", "#undo")
		p.await(`[...document.querySelectorAll("#card .editor button")].filter((key) => key.checkVisibility() && Math.min(key.offsetWidth, key.offsetHeight) < 38).length`, "0")
	}
}

func TestMenuOfGames(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/?lang=ja"+blankAddress[1:])
	for _, g := range games.Forms() {
		p.turnTo(g.Name)
		p.await(shownView+" + "+countOf("dialog[open], header nav :not([hidden])"), g.Name+"0")
		p.await(textOf("#game span"), reports.Japanese.Say(g.Tab))
		p.awaitOnScreen("#game", "#language", "#"+g.Name+" .readout")
		p.await("document.documentElement.scrollWidth", "390")
	}

	p.turnTo("card")
	p.tap("#game")
	p.value(`((menu) => { while (menu.children.length < 12) menu.append(menu.lastElementChild.cloneNode(true)); })(document.querySelector("#games nav"))`)
	p.awaitOnScreen("#games")
	p.tap(`.keypad [data-number="25"]`) // beside the menu, which closes and enters nothing
	p.await(countOf("dialog[open]")+" + "+firstCells(1), "0_")
}

func TestBackToLastView(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.turnTo("stardust")
	p.turnTo("card")
	p.press("R P")
	for _, view := range []string{"stardust", "card"} {
		p.value("history.back()")
		p.await(shownView, view)
	}
	p.await(firstCells(3), "R P _")
	p.await(`location.hash.includes("card=RP_")`, "true")
}

func TestShareAndPasteLink(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), "/?lang=en"+blankAddress[1:])
	p.press("R 5")
	// A phone's share sheet, a desktop's clipboard, and a page that has neither.
	p.value(`navigator.share = async ({ url }) => void (window.link = url)`)
	p.tap("#card .share")
	p.await(`window.link?.includes("/?openExternalBrowser=1#v=1&view=card&card=R5_")`, "true")
	link := p.value("window.link")

	p.value(`(delete navigator.share, navigator.clipboard.writeText = async (url) => void (window.link = url))`)
	p.follow("#view=stardust&stardust.open=7")
	p.tap("#stardust .share")
	p.awaitText("#toast", "copied")
	p.await(`new URL(window.link).hash`, "#v=1&view=stardust&stardust.open=7")

	p.value(`navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))`)
	p.tap("#stardust .share")
	p.await(`document.querySelector("#by-hand[open] textarea")?.value === window.link`, "true")
	p.tap("#by-hand [value=close]")

	p.paste("Look at this: " + strings.Replace(link, "R5", "G6", 1))
	p.await(shownView+" + "+firstCells(2), "cardG6 _")
	p.tap("#paste")
	p.value(fmt.Sprintf(`document.querySelector("#paste-dialog textarea").value = %q`, link))
	p.tap("#paste-dialog [value=read]")
	p.await(firstCells(2), "R5 _")
}

func TestALargerPhone(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.resize(430, 840)
	p.await("document.documentElement.scrollWidth", "430")
	p.awaitOnScreen("#card .grid", "#card .keypad")
}
