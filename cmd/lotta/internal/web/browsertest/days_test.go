package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/cli"
)

// smallCard returns the file of a card that a browser counts at once. Its only meteor is number 2.
func smallCard(chests string) string {
	return strings.Repeat(". . . . . . .\n", 6) + "Y R9* G B Y R G\nR1* G2> B Y3* R X4* B\nG B5* Y6* R G7* B Y8*\nchests: " + chests + "\n"
}

// visible returns a card's text as it is before the bet: without kinds, and with colours where the armed pieces are.
var visible = strings.NewReplacer("X4", "G4", "X7", "R7", "X14", "Y14", "X17", "Y17", "X24", "B24", "*", "", ">", "", "<", "").Replace

// reveal gives a card before the bet its meteors and armed numbers, and goes on to Play.
func (p phone) reveal(left, right, armed string) {
	p.Helper()
	p.await(cardStage+" + "+cardStep, "sampledbet")
	p.tap(next)
	for key, numbers := range map[string]string{`[data-kind="3"]`: left, `[data-kind="2"]`: right, `[data-colour="6"]`: armed} {
		p.tap(".reveal " + key)
		p.press(numbers)
	}
	p.tap(next)
	p.await(cardStage+" + "+cardStep, "exactballs")
	p.tap(next)
}

// playSmallCard goes on from a logged game to the next, and lands its balls.
func (p phone) playSmallCard(chests string, balls ...int) {
	p.Helper()
	p.awaitText("#play .action", "Next card")
	p.tap("#play .action")
	p.paste(visible(smallCard(chests)))
	p.reveal("", "2", "4")
	p.land(balls...)
}

// figuresIn makes the expression for all the figures and verdicts of the review under root, without the cards' names.
func figuresIn(root string) string {
	return `[...` + root + `.querySelectorAll("dd, td:not(:first-child), h2 + p")].map((e) => e.textContent.replace(/^.*: the machine/, "")).join(" | ")`
}

// reviewByCommand returns what figuresIn finds in the report of lotta review on a file of cards.
func (p phone) reviewByCommand(store, cards string) string {
	p.Helper()
	file := filepath.Join(p.TempDir(), "day.txt")
	if err := os.WriteFile(file, []byte(cards), 0o600); err != nil {
		p.Fatal(err)
	}
	var report, trouble strings.Builder
	if cli.Run(p.Context(), []string{"review", "meteor", file, "--format", "html", "--lang", "en", "--store", store}, nil, &report, &trouble) != 0 {
		p.Fatal(trouble.String())
	}
	body := regexp.MustCompile(`(?s)<style.*</style>`).ReplaceAllString(report.String(), "") // which the page's policy forbids
	return p.value(figuresIn(fmt.Sprintf(`new DOMParser().parseFromString(%q, "text/html")`, body)))
}

func (p phone) awaitReview(figures string) {
	p.Helper()
	p.await(`document.querySelector("#log").dataset.stage`, "exact")
	p.await(figuresIn(`document.querySelector("#log .report")`), figures)
}

func TestTwoDays(t *testing.T) {
	t.Parallel()
	const clock = `const now = Date.now; Date.now = () => now() + 864e5 * Number(localStorage.day ?? 0);`
	standard, store := example(t, "standard"), t.TempDir()
	p := openPhone(t, newHost(t).counting().withCounted(standard).withPrelude("start.js", clock), "/")
	want := []string{
		p.reviewByCommand(store, standard.String()+"balls: 24 10 1 3 4 7 9 15\nbet: 100\nwon: 2.2x\n\n"+
			smallCard("2 1 1 3")+"balls: 11 12 1 13 14 15 16 5\nbet: 100\n"),
		p.reviewByCommand(store, smallCard("1 3 3")+"balls: 20 21 22 23 24 25 10 3\nbet: 50\nwon: 0x\n\n"+
			smallCard("3 2 1 1")+"balls: 2 4 6 8 10 12 14 16\nbet: 200\nwon: 1.5x\n"),
	}

	// The first day has a wrong colour, a wrong ball, and a ball that is put right once the game is logged.
	cells := strings.Fields(visible(strings.Join(cellsOf(standard), " ")))
	p.tap("#new")
	p.keys(strings.Join(cells[:30], " ") + " Y")
	p.tap("#undo")
	p.reload()
	p.keys(strings.Join(cells[30:], " "))
	p.await(cardStep, "chests")
	p.tap(".borders button", next)
	p.reveal("25", "2 14 4", "7 14 17 24")
	p.land(24, 10, 1, 3, 5)
	p.tap("#take-back")
	p.reload()
	p.land(4, 7, 9, 15)
	p.logGame("100", "２２０枚")
	p.playSmallCard("2 1 1 3", 11, 12, 1, 13, 14, 15, 16, 6)
	p.logGame("", "")
	p.tap("#take-back")
	p.land(5)
	p.logGame("", "")
	p.turnTo("log")
	p.awaitReview(want[0])

	// The second starts by itself, and has a wrong BET.
	p.visit("/#view=play", "localStorage.day = 1")
	p.playSmallCard("1 3 3", 20, 21, 22, 23, 24, 25, 10, 3)
	p.logGame("500", "0")
	p.awaitText("#toast", "starts a new day")
	p.playSmallCard("3 2 1 1", 2, 4, 6, 8, 10, 12, 14, 16)
	p.logGame("200", "300")
	p.turnTo("log")
	p.tap("#log ol li:last-child button")
	p.retype("bet", "50")
	p.saveResult()
	p.reload()
	p.awaitReview(want[1])
	p.await("document.documentElement.scrollWidth", "390")
	p.value(catchFiles)
	backup, cards := p.savedFile("#log .toolbar .save-backup"), p.savedFile("#log .save")
	if got := p.reviewByCommand(store, cards); got != want[1] {
		t.Errorf("the day's card files give\n%s\nwant\n%s", got, want[1])
	}

	moved := p.secondPhone("/")
	moved.openFile("#backup-file", "backup.txt", backup)
	moved.awaitText("#toast", "Games: 4. Cards: 4.")
	moved.awaitReview(want[1])
	for _, again := range []string{backup, cards} {
		moved.reload()
		moved.openFile("#backup-file", "again.txt", again)
		moved.awaitText("#toast", "here already")
	}
	moved.tap("#log .days")
	moved.await(textsOf("#days :is(.count, .bet)"), "2 250 2 200")
	moved.tap("#days li:last-child button")
	moved.await(countOf("#log.past"), "1")
	moved.awaitReview(want[0])

	third := p.secondPhone("/")
	third.openFile("#open-file", "lotta-2026-05-04.txt", cards)
	third.awaitReview(want[1])
	third.awaitText("#log .day", "May 4, 2026")
}
