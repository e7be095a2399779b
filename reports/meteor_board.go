package reports

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports/internal/block"
)

var (
	cellColours = [...]block.Colour{
		meteor.Red: block.Red, meteor.Pink: block.Pink, meteor.Yellow: block.Yellow,
		meteor.Green: block.Green, meteor.Blue: block.Blue, meteor.Armed: block.Dark,
	}
	kindGlyphs = [...]string{meteor.Bomb: "✱", meteor.Right: "↘", meteor.Left: "↙"}
)

// gameBoard draws a game as it stands, with some numbers picked out.
func gameBoard(game meteor.Game, marked []int) block.Board {
	card, grid, outcome := game.Card(), game.Grid(), game.Outcome()
	var board block.Board
	for y := meteor.Rows - 1; y >= 0; y-- {
		row := make([]block.Tile, meteor.Columns)
		for x := range row {
			row[x] = cellTile(grid[x][y])
			row[x].Marked = slices.Contains(marked, int(grid[x][y].Number))
		}
		board.Rows = append(board.Rows, row)
	}
	var chests, tags []block.Tile
	for i, width := range card.Chests {
		chest, tag := block.Tile{Text: card.ChestBase(i).String(), Shape: block.Box, Span: width}, block.Tile{Shape: block.Tag, Span: width}
		if outcome.Open[i] {
			chest.Colour, chest.Marked = block.Gold, true
		}
		if hits := outcome.Hits[i]; hits > 0 {
			tag.Text = "x" + strconv.Itoa(1+int(hits))
		}
		chests, tags = append(chests, chest), append(tags, tag)
	}
	board.Rows = append(board.Rows, chests)
	if outcome.Hits != [meteor.Columns]uint8{} {
		board.Rows = append(board.Rows, tags)
	}
	return board
}

// cellTile spells a cell as a card file does.
func cellTile(cell meteor.Cell) block.Tile {
	text := cell.String()
	if cell.Colour == meteor.Empty {
		return block.Tile{Text: text, Colour: block.Faint}
	}
	tile := block.Tile{Letter: text[:1], Colour: cellColours[cell.Colour], Shape: block.Square}
	if cell.Number != 0 {
		tile.Text, tile.Sign, tile.Glyph = text[1:len(text)-1], text[len(text)-1:], kindGlyphs[cell.Kind]
	}
	if cell.Colour == meteor.Armed {
		tile.Shape = block.Round
	}
	return tile
}

// boardKey tells how to read a card.
func boardKey() block.Note {
	return block.Note(say("R, P, Y, G and B are the colours; dark pieces (X) are armed. Bombs have a star, and meteors point the way that they fall. Chests show their base pay, and x2 or more after meteor hits."))
}

// meteorTitle names the game and the card, if that has a title.
func meteorTitle(card *meteor.Card) engine.Message {
	if card.Title == "" {
		return say("Meteor Bomber")
	}
	return say("%s: %s", say("Meteor Bomber"), cardName(card))
}

// cardName returns a card's title, with the label of a built-in card translated.
func cardName(card *meteor.Card) engine.Message {
	label := say("a dealt card, not from a real machine")
	if name, builtIn := strings.CutSuffix(card.Title, " ("+label.String()+")"); builtIn {
		return say("%s (%s)", name, label)
	}
	return say("%s", card.Title)
}

// rulesNotes state the pay and rules that differ from the standard ones, and how sure the rules are.
func rulesNotes(card *meteor.Card) (notes []block.Block) {
	var changes []string
	for line := range strings.Lines(card.String()) {
		if key, _, _ := strings.Cut(line, ":"); slices.Contains([]string{"odds", "all-clear", "blast", "meteor"}, key) {
			changes = append(changes, strings.TrimSpace(line))
		}
	}
	if len(changes) > 0 {
		notes = append(notes, block.Note(say("Not the standard pay or rules: %s.", strings.Join(changes, "; "))))
	}
	return append(notes, block.Note(say("The rules were rebuilt from players' reports, and have not been checked on a real machine.")))
}

// commaList writes numbers as a command takes them: 24,10,1.
func commaList(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ",")
}

// newlyOpen returns the chests, counted from 1, that opened between two moments of a game.
func newlyOpen(before, after meteor.Game) []int {
	chests := []int{}
	for i, open := range after.Outcome().Open {
		if open && !before.Outcome().Open[i] {
			chests = append(chests, i+1)
		}
	}
	return chests
}

// opening words what a batch opened.
func opening(before, after meteor.Game) block.Value {
	if after.Outcome().Clear && !before.Outcome().Clear {
		return block.Words(say("All-clear!"))
	}
	return block.Text(commaList(newlyOpen(before, after)))
}

func multiple(m meteor.Multiple) block.Value {
	return block.Multiple(block.Float(float64(m) / float64(meteor.Bet)))
}

// inMedals is what a multiple pays on a bet. Fractions of a medal are kept.
func inMedals(m meteor.Multiple, bet int64) float64 {
	return float64(m) * float64(bet) / float64(meteor.Bet)
}

func medals(m meteor.Multiple, bet int64) block.Value {
	return block.Money(block.Float(inMedals(m, bet)))
}
