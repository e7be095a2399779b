package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const heavyChests = "chests=112111"

// keysFor returns the keys that enter a cell: "P 17 <" for P17<.
func keysFor(cell string) string {
	return cell[:1] + " " + strings.NewReplacer("*", "", ">", " >", "<", " <").Replace(cell[1:])
}

func TestCardByKeypad(t *testing.T) {
	t.Parallel()
	heavy := cellsOf(example(t, "heavy"))
	p := openPhone(t, newHost(t), "/#view=card")
	p.tap("#new")
	for _, cell := range heavy {
		p.press(keysFor(cell))
	}
	p.tap(".borders :nth-child(3)", next, next, next) // the chests, the reveal, and the rest as bombs
	p.awaitCells(heavy)
	p.awaitText("#card .headline", "%")
	p.await(countOf("#card .warning")+" + scrollY", "0")
	p.tookAtMost(104)
}

func TestColourKeepsNumber(t *testing.T) {
	t.Parallel()
	heavy := cellsOf(example(t, "heavy"))
	p := openPhone(t, newHost(t), addressOf("card", slices.Concat(heavy[:2], []string{"R13*"}, heavy[3:]), heavyChests))
	p.press("G") // on a whole card, no cell is at the cursor
	p.awaitText("#toast", "Tap a cell")
	p.tap(cell(2))
	p.press("B")
	p.awaitCells(heavy)
}

func TestMendingWhileNumbering(t *testing.T) {
	t.Parallel()
	colours := strings.Fields(strings.Repeat("R P Y G B ", 13))[:63]
	p := openPhone(t, newHost(t), addressOf("card", colours, heavyChests))
	p.tap("#paint")
	p.press("1")
	for at := range 10 {
		p.tap(cell(at))
	}
	p.press("X")
	p.tap(cell(10), cell(11))
	p.await(firstCells(14), "R1 P2 Y3 G4 B5 R6 P7 Y8 G9 X10 R11 P12 Y G")

	p.tap(cell(13)) // whose colour is wrong
	p.press("P")
	p.awaitText("#toast", "Number 13 is still to be placed.")
	p.tap(cell(12))
	p.press("<")
	p.tap(cell(0)) // which has its number already
	p.press("G")
	p.tap(cell(14))
	p.await(firstCells(15), "G1 P2 Y3 G4 B5 R6 P7 Y8 G9 X10 R11 P12 Y13< P B14")
}

func TestMendingAProposal(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), addressOf("card", cellsOf(example(t, "standard")), "proposed=1&unsure=1&chests=211111"))
	p.tap(cell(1))
	p.press("25")
	p.await(firstCells(3)+" + "+countOf(cell(2)+".unsure")+" + "+countOf(".unsure"), "R P25* R13<11")
	p.press("13")
	p.tap(cell(2))
	p.press("<")
	p.reload()
	p.awaitText("#card .lines", "Compare with the picture")
	p.await(countOf(".unsure")+" + "+cardStage, "0none")
	p.tap(next)
	p.awaitText("#card .headline", "%")
}

func TestKindBeforeNumber(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.press("> 2 R B < 13 Y >")
	p.await(firstCells(4), "R2> B13< Y> _")
	p.await(countOf(".cell.due"), "1")
	p.reload()
	p.press("7")
	p.await(firstCells(4), "R2> B13< Y7> _")
}

func TestSkippedCell(t *testing.T) {
	t.Parallel()
	const skipped = 24
	heavy := cellsOf(example(t, "heavy"))
	p := openPhone(t, newHost(t), addressOf("card", slices.Concat(heavy[:skipped], heavy[skipped+1:]), heavyChests))
	p.awaitText("#card .lines", "A cell seems to have been skipped.")
	p.await(countOf("#card .action:disabled"), "1") // until the user says where
	p.tap(cell(skipped)+".suspect", "#card .action")
	p.press(keysFor(heavy[skipped]))
	p.awaitCells(heavy)
	p.tookAtMost(5)
}

func TestDoubledCell(t *testing.T) {
	t.Parallel()
	heavy := cellsOf(example(t, "heavy"))
	p := openPhone(t, newHost(t), addressOf("card", slices.Concat(heavy[:9], heavy[8:30]), heavyChests))
	p.awaitText("#card .lines", "entered twice")
	p.tap("#card .action")
	p.press(keysFor(heavy[30]))
	p.awaitCells(append(heavy[:31:31], "_"))
}

func TestInsertAndCloseUp(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.press("R P 3 G")
	p.tap(cell(1), "#insert")
	p.press("Y B") // the second goes on at the end
	p.await(firstCells(6), "R Y P3 G B _")
	p.tap(cell(0), "#remove")
	p.await(firstCells(6), "Y P3 G B _ _")
	p.tap("#undo")
	p.await(firstCells(6), "R Y P3 G B _")
	p.keys("-+")
	p.await(firstCells(6), "Y P3 G B _ _")
}

func TestPaintButNotScrolling(t *testing.T) {
	t.Parallel()
	p := openPhone(t, newHost(t), blankAddress)
	p.tap("#paint")
	p.press("B")
	p.tap(cell(0), cell(2))
	p.press("1")
	p.tap(cell(2))
	p.press("<")
	p.tap(cell(0), cell(0))
	p.await(firstCells(3), "B2> _ B1<")

	p.tap("#paint")
	p.press("G")
	from := p.pointIn(cell(59), point{0.5, 0.5})
	p.touch(from, point{from.X, from.Y - 40}, point{from.X, from.Y - 120})
	p.await("scrollY > 0", "true")
	p.await(countOf(`#card .piece[data-colour="4"]`), "0")
}

func TestPastedFault(t *testing.T) {
	t.Parallel()
	card := example(t, "heavy")
	p := openPhone(t, newHost(t), blankAddress)
	p.paste(strings.Replace(card.String(), "P17<", "P13<", 1))
	p.awaitText("#card .lines", "number 13 is on the card twice")
	p.tap(cell(3) + ".fault")
	p.press("17")
	p.awaitCells(cellsOf(card))

	p.paste(strings.Replace(card.String(), "P17<", "", 1))
	p.awaitText("#card .lines", "this one has 6")
	p.tap(cell(3), "#insert")
	p.press("P 17 <")
	p.awaitCells(cellsOf(card))
}

func TestPasteIntoField(t *testing.T) {
	t.Parallel()
	card := example(t, "heavy")
	p := openPhone(t, newHost(t), blankAddress)
	// As a spreadsheet's cells come: text with a picture. The result is whether the paste is left to the browser.
	paste := fmt.Sprintf(`((clipboardData) => {
		clipboardData.setData("text/plain", %q);
		clipboardData.items.add(new File(["cells"], "image.png", { type: "image/png" }));
		return (target) => document.querySelector(target).dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	})(new DataTransfer())`, card.String())
	p.tap("#title")
	p.await(paste+`("#title")`, "true")
	p.tap("#paste")
	p.await(paste+`("#paste-dialog textarea")`, "true")
	p.await(firstCells(1), "_")

	p.tap("#paste-dialog [value=close]", cell(0))
	p.await(paste+`("#paste-dialog textarea")`, "false") // Firefox aims it at the closed dialog
	p.awaitCells(cellsOf(card))
}
