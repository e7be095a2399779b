package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestBeforeTheBet(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), addressOf("card", cellsOf(example(t, "standard")), "chests=211111"))
	p.tap("#card .before-bet")
	p.awaitText("#card .odds .problem", "no piece is armed before the bet")
	for at, colour := range map[int]string{22: "R", 33: "Y", 47: "Y", 53: "B"} {
		p.tap(cell(at))
		p.press(colour)
	}
	p.await(cardStage+" + "+textOf("#card .headline dt"), "sampledPayout rate before the bet")
}

func TestOtherReadings(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), gameAddress(t, "24-10-1-3-4-7"))
	p.tap("#play .readings")
	p.awaitText("#play .report", "Turns at walls")
	p.land(9)
	p.await(`document.querySelector("#play .readings").checkVisibility()`, "true")
}

func TestLogTwoGames(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t).withCounted(example(t, "standard")), gameAddress(t, "24-10-1-3-4-7-9"))
	addGame := func(lastBall int) {
		t.Helper()
		p.land(lastBall)
		p.awaitText("#play .action", "Add to the log")
		p.tap("#play .action")
		p.awaitText("#play .action", "Open the log")
		p.tap("#play .action")
	}
	addGame(15)
	p.await(textsOf("#log .headline dd"), "122.43% 220.00%")
	p.tap("#log summary", "#log [name=bet]")
	p.keys("100")
	p.tap("#log [name=won]")
	p.keys("220")
	p.await(countOf("#log [name=won][aria-invalid=true]"), "1")
	p.awaitText("#log li .problem", "or 220 medals")
	p.keys("枚")
	p.awaitText("#log .report", "in 1 of 1 games")

	p.turnTo("play")
	p.tap("#take-back")
	addGame(16)
	p.reload()
	p.await(`[...document.querySelectorAll("#log [name=bet]")].map((bet) => bet.value)`, "100,100")
	p.awaitText("#log .report", "Were the draws lucky?")
	p.await("document.documentElement.scrollWidth", "390")

	p.await(countOf("#log .save-picture"), "1")
	p.value(`URL.createObjectURL = (blob) => ((window.saved = blob), "#")`)
	p.value(`HTMLAnchorElement.prototype.click = () => {}`)
	p.tap("#log .save")
	if file := p.value("await window.saved.text()"); !strings.Contains(file, "9 15\nbet: 100\nwon: 2.2\n\n") || !strings.HasSuffix(file, "9 16\nbet: 100\n") {
		t.Errorf("the file is\n%s", file)
	}
	p.value("window.confirm = () => true")
	p.tap("#log .clear")
	p.awaitText("#log .empty", "add it to the log")
	p.await(textsOf("#log .headline dd")+" + "+countOf("#log li"), "0")
}

// What this version stores must always open.
func TestStoredLog(t *testing.T) {
	t.Parallel()
	game, err := os.ReadFile("testdata/logged-1.json")
	if err != nil {
		t.Fatal(err)
	}
	p := openPhone(t, newHost(t).counting(), blankAddress)
	p.visit("/#v=1&view=log", fmt.Sprintf(`localStorage.setItem("lotta.1.log.m0sample0000", %q), localStorage.setItem("lotta.1.log.damaged", "{")`, game))
	p.await(textsOf("#log .headline dd"), "8.64% 27.00%")
	p.awaitText("#log .report", "1. <b>五月")
	p.await(`document.querySelector("#log [name=won]").value`, "0.27")
}
