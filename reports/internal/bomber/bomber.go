// Package bomber holds what the sheets of Meteor Bomber and Chain Bomber share: the card, its pay and its what-ifs.
package bomber

import (
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// RealBatches are those of the machine.
const RealBatches = "3+2+1+1+1"

var (
	cellColours = [...]block.Colour{
		meteor.Red: block.Red, meteor.Pink: block.Pink, meteor.Yellow: block.Yellow,
		meteor.Green: block.Green, meteor.Blue: block.Blue, meteor.Armed: block.Dark,
	}
	kindGlyphs = [...]string{meteor.Bomb: "✱", meteor.Right: "↘", meteor.Left: "↙"}
)

// Board draws the first columns of a grid, spelled as in a card file, with or without the numbers' kinds.
func Board(grid meteor.Grid, columns int, kinds bool) (board block.Board) {
	for y := meteor.Rows - 1; y >= 0; y-- {
		row := make([]block.Tile, columns)
		for x := range row {
			row[x] = tile(grid[x][y], kinds)
		}
		board.Rows = append(board.Rows, row)
	}
	return board
}

func tile(cell meteor.Cell, kinds bool) block.Tile {
	text := cell.String()
	if cell.Colour == meteor.Empty {
		return block.Tile{Text: text, Colour: block.Faint}
	}
	tile := block.Tile{Letter: text[:1], Colour: cellColours[cell.Colour], Shape: block.Square}
	if cell.Number != 0 {
		if tile.Text = text[1 : len(text)-1]; kinds {
			tile.Sign, tile.Glyph = text[len(text)-1:], kindGlyphs[cell.Kind]
		}
	}
	if cell.Colour == meteor.Armed {
		tile.Shape = block.Round
	}
	return tile
}

// Chest draws what stands under some columns.
func Chest(base meteor.Multiple, width int, open bool) block.Tile {
	chest := block.Tile{Text: base.String(), Shape: block.Box, Span: width, Marked: open}
	if open {
		chest.Colour = block.Gold
	}
	return chest
}

// CardName returns a card's title, with the label of a built-in card translated.
func CardName(title string) engine.Message {
	label := engine.Say("a dealt card, not from a real machine")
	if name, builtIn := strings.CutSuffix(title, " ("+label.String()+")"); builtIn {
		return engine.Say("%s (%s)", name, label)
	}
	return engine.Say("%s", title)
}

// ExactNote says what a count went through.
func ExactNote(draws uint64, batches engine.Batches) block.Note {
	return block.Note(engine.Say("Exact: all ordered draws (%s) were counted, in batches of %s.", block.Count(draws), batches.String()))
}

// Words name the what-ifs of both games. In Japanese, a card file takes the same words.
var Words = func() sheet.Words {
	words := sheet.Words{
		"odds": engine.Say("odds"), "all-clear": engine.Say("all-clear"), "chests": engine.Say("chests"), "kinds": engine.Say("kinds"),
		"batches": engine.Say("batches"), "drawn": engine.Say("drawn"), "blast": engine.Say("blast"),
		"armed": engine.Say("armed"), "mix": engine.Say("mix"), "colours": engine.Say("colours"),
		"bombs": engine.Say("bombs' weights"), "red": engine.Say("red bombs"), "blue": engine.Say("blue bombs"), "rainbow": engine.Say("rainbow bombs"),
		"kinds=bomb": engine.Say("kinds: bomb"), "kinds=right": engine.Say("kinds: right"), "kinds=left": engine.Say("kinds: left"),
		"meteor=through": engine.Say("meteor: through"), "meteor=bounce": engine.Say("meteor: bounce"),
		"bias=bottom": engine.Say("bias: bottom"), "bias=top": engine.Say("bias: top"),
	}
	for shape, name := range map[string]engine.Message{
		"cross": engine.Say("cross"), "square": engine.Say("3×3"), "diamond": engine.Say("diamond"),
		"row": engine.Say("whole row"), "column": engine.Say("whole column"),
	} {
		for _, flag := range []string{"blast", "red", "blue", "rainbow"} {
			words[flag+"="+shape] = engine.Say("%[1]s: %[2]s", words[flag], name)
		}
	}
	return words
}()
