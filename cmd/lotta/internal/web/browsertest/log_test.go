package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestOtherReadings(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), gameAddress(t, "24-10-1-3-4-7"))
	p.tap("#play .detail")
	p.awaitText("#play .report", "Turns at walls")
	p.land(9)
	p.await(`document.querySelector("#play .detail").checkVisibility()`, "true")
}

// savedFile taps a button that saves a file, and returns the file's text. The page needs catchFiles.
func (p phone) savedFile(button string) string {
	p.Helper()
	p.value("window.saved = undefined")
	p.await(countOf(button+":disabled"), "0")
	p.tap(button)
	p.await("window.saved instanceof File", "true")
	return p.value("await window.saved.text()")
}

// openFile gives a file to one of the page's choosers.
func (p phone) openFile(input, name, text string) {
	p.Helper()
	p.value(fmt.Sprintf(`((input, chosen) => {
		chosen.items.add(new File([%q], %q));
		input.files = chosen.files;
		input.dispatchEvent(new Event("change"));
	})(document.querySelector(%q), new DataTransfer())`, text, name, input))
}

// retype replaces what a field of the log's dialog holds.
func (p phone) retype(field, text string) {
	p.Helper()
	p.tap("#result [name=" + field + "]")
	p.value("document.activeElement.select()")
	p.keys(text)
}

// saveResult confirms the log's dialog.
func (p phone) saveResult() {
	p.Helper()
	p.tap("#result .primary")
	p.await(countOf("#result[open]"), "0")
}

// logGame adds the game that is over in Play to the log. An empty bet or win is left as it is offered.
func (p phone) logGame(bet, win string) {
	p.Helper()
	p.awaitText("#play .action", "Add to the log")
	p.tap("#play .action")
	if bet != "" {
		p.retype("bet", bet)
	}
	if win != "" {
		p.retype("win", win)
	}
	p.saveResult()
}

// tallies is each row's rate, BET and WIN, the latest first.
var tallies = textsOf("#log .tally span span")

// storeGames is a script that logs games of example:standard, as version 1 did.
func storeGames(t *testing.T, lastBalls ...int) string {
	var script []string
	for i, ball := range lastBalls {
		record := fmt.Sprintf("%sballs: 24 10 1 3 4 7 9 %d\n", example(t, "standard"), ball)
		script = append(script, fmt.Sprintf(`localStorage["lotta.1.log." + (Date.now() - 1000 + %d).toString(36)] = JSON.stringify({record: %q, bet: "100"})`, i, record))
	}
	return strings.Join(script, ",")
}

const logAddress = "/#v=1&view=log"

func TestGameIsCorrectedAndNotLoggedTwice(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t).withCounted(example(t, "standard")), gameAddress(t, "24-10-1-3-4-7-9-16"))
	p.tap("#play .action", "#result .primary")
	p.awaitText("#result .problem", "ive this game's BET")
	p.retype("bet", "300")
	p.retype("win", "100")
	p.tap("#result .primary")
	p.awaitText("#result .problem", "cannot win 100 medals")
	p.retype("win", "660")
	p.saveResult()

	p.turnTo("log")
	p.tap("#log li button", "#result .reopen")
	p.await(shownView, "play")
	p.tap("#take-back")
	p.land(15)
	p.await(countOf("#play.behind"), "0")
	p.tap("#play .action")
	p.awaitText("#result h2", "Correct")
	p.saveResult()
	p.turnTo("log")
	p.await(tallies+" + "+textsOf("#log li .draw"), "122.4% 300 66024 10 1 3 4 7 9 15")
	p.awaitText("#log .report", "in 1 of 1")
}

func TestReviewStartsFromEstimates(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.visit(logAddress, storeGames(t, 15, 16))
	p.awaitText("#log .report", "not counted yet")
	p.tap("#log .cancel")
	p.awaitText("#log .status", "Go on counting")
	p.awaitText("#log .worth", "≈12")
}

func TestLogInTwoTabs(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t).withCounted(example(t, "standard")), blankAddress)
	p.visit(logAddress, storeGames(t, 15, 16))
	p.tap("#log li button")
	other := p.secondTab(logAddress)
	other.tap("#log li button", "#result .delete")
	p.await(countOf("#log ol li"), "1")
	p.value(`document.querySelector("#result form").requestSubmit()`) // a tab in the background takes no touch
	p.awaitText("#toast", "Not saved")
	other.await(countOf("#log ol li"), "1")
	other.tap("#toast button")
	p.await(countOf("#log ol li"), "2")
}

func testdata(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The sample is all that the first release's site stored in a day: two logged games, their card's count, and a card being read from a picture.
func TestReleasedStorage(t *testing.T) {
	t.Parallel()
	const restore = `if (!localStorage.length) {
		const sample = %s, database = await import("../worker/database.js"), pictures = await import("./photo/picture-store.js");
		Object.assign(localStorage, sample.localStorage);
		for (const [name, data] of Object.entries(sample.counts)) await database.put(name, Uint8Array.fromBase64(data));
		for (const [id, picture] of Object.entries(sample.pictures)) await pictures.restorePicture(id, { ...picture, jpeg: Uint8Array.fromBase64(picture.jpeg).buffer });
	}`
	p := openPhone(t, newHost(t).withPrelude("start.js", fmt.Sprintf(restore, testdata(t, "released-1.json"))), "/")
	p.await(firstCells(4)+" + "+cursorCell, "P Y B Pcard-13")
	p.awaitOnScreen(".underlay")
	p.turnTo("log")
	p.await(tallies+" + "+countOf("#log.past"), "122.4% 100 220 122.4% 100 2200") // exact, though this host counts nothing
	p.await(textsOf("#log .headline dd"), "122.43% 220.00%")
	p.turnTo("card")
	p.tap("#cards", "#library li:last-child .choose")
	p.awaitCells(cellsOf(example(t, "standard")))
	p.await(cardStage, "exact")
}

// What a version stores or saves must always open.
func TestStoredLogs(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t).counting(), blankAddress)
	p.visit(logAddress, fmt.Sprintf(`localStorage.setItem("lotta.1.log.m0sample0000", %q), localStorage.setItem("lotta.1.log.damaged", "{")`, testdata(t, "logged-1.json")))
	p.await(textsOf("#log .headline dd"), "8.64% 27.00%")
	p.awaitText("#log .report", "1. <b>五月")
	p.awaitText("#log .report h1", "2024")
	p.await(tallies+" + "+countOf("#log.past"), "8.6% 100 270")

	backup := testdata(t, "backup-1.json") // its game is stored as version 2
	p.openFile("#backup-file", "cut.txt", backup[:len(backup)/2])
	p.awaitText("#toast", "cut short")
	p.openFile("#backup-file", "backup.txt", backup)
	p.awaitText("#toast", "Games: 1. Cards: 1.")
	p.await(tallies+" + "+countOf("#log.past"), "8.6% 10 21")
	p.await(`await import("./" + document.querySelector("script[src*=start]").getAttribute("src").replace("start.js", "photo/picture-store.js"))
		.then((store) => store.loadPicture("mh0card00000")).then(({ pixels }) => pixels.width > 0)`, "true")

	p.tap("#log .delete")
	p.await(tallies, "8.6% 100 27")
	p.tap("#toast button")
	p.await(tallies, "8.6% 10 2")
}
