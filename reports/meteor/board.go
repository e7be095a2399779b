package meteor

import (
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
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
			row[x] = CellTile(grid[x][y])
			row[x].Marked = slices.Contains(marked, int(grid[x][y].Number))
		}
		board.Rows = append(board.Rows, row)
	}
	var chests, tags []block.Tile
	for i, width := range card.Chests.Widths() {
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

// CellTile spells a cell as a card file does.
func CellTile(cell meteor.Cell) block.Tile {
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

// legend tells how to read some boards. It explains only the marks that are on them.
func legend(boards ...block.Board) block.Legend {
	var tiles []block.Tile
	for _, board := range boards {
		tiles = append(tiles, slices.Concat(board.Rows...)...)
	}
	var spelled, drawn []engine.Message
	explain := func(isMark func(block.Tile) bool, inText, inPicture engine.Message) {
		if slices.ContainsFunc(tiles, isMark) {
			spelled, drawn = append(spelled, inText), append(drawn, inPicture)
		}
	}
	alike := func(isMark func(block.Tile) bool, words engine.Message) { explain(isMark, words, words) }

	alike(func(t block.Tile) bool { return t.Shape == block.Square }, engine.Say("R, P, Y, G and B are the colours."))
	explain(func(t block.Tile) bool { return t.Shape == block.Round }, engine.Say("X is an armed piece."), engine.Say("A dark disc is an armed piece."))
	alike(func(t block.Tile) bool { return t.Sign == "*" }, engine.Say("Bombs have a star."))
	alike(func(t block.Tile) bool { return t.Sign == "<" || t.Sign == ">" }, engine.Say("Meteors point the way that they fall."))
	explain(func(t block.Tile) bool { return t.Marked && t.Shape != block.Box },
		engine.Say("A number in brackets is a reach: it opens a chest if it falls next."), engine.Say("A ringed number is a reach: it opens a chest if it falls next."))
	alike(func(t block.Tile) bool { return t.Shape == block.Box }, engine.Say("Chests show their base pay."))
	explain(func(t block.Tile) bool { return t.Marked && t.Shape == block.Box }, engine.Say("A chest in brackets is open."), engine.Say("A gold chest is open."))
	alike(func(t block.Tile) bool { return t.Shape == block.Tag }, engine.Say("Meteor hits multiply a chest's pay by the number under it."))
	return block.Legend{Spelled: sheet.Sentences(spelled[0], spelled[1:]...), Drawn: sheet.Sentences(drawn[0], drawn[1:]...)}
}
