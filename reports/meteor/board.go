package meteor

import (
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// gameBoard draws a game as it stands, with some numbers picked out.
func gameBoard(game meteor.Game, marked []int) block.Board {
	card, grid, outcome := game.Card(), game.Grid(), game.Outcome()
	board := bomber.Board(grid, meteor.Columns, true)
	for i, row := range board.Rows {
		for x := range row {
			row[x].Marked = slices.Contains(marked, int(grid[x][meteor.Rows-1-i].Number))
		}
	}
	var chests, tags []block.Tile
	for i, width := range card.Chests.Widths() {
		tag := block.Tile{Shape: block.Tag, Span: width}
		if hits := outcome.Hits[i]; hits > 0 {
			tag.Text = "x" + strconv.Itoa(1+int(hits))
		}
		chests, tags = append(chests, bomber.Chest(card.ChestBase(i), width, outcome.Open[i])), append(tags, tag)
	}
	board.Rows = append(board.Rows, chests)
	if outcome.Hits != [meteor.Columns]uint8{} {
		board.Rows = append(board.Rows, tags)
	}
	return board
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
	explain(func(t block.Tile) bool { return t.Sign != "" },
		engine.Say("* is a bomb, > a down-right meteor and < a down-left one."), engine.Say("Bombs have a star, and meteors point the way that they fall."))
	explain(func(t block.Tile) bool { return t.Marked && t.Shape != block.Box },
		engine.Say("A number in brackets is a reach: it opens a chest if it falls next."), engine.Say("A ringed number is a reach: it opens a chest if it falls next."))
	alike(func(t block.Tile) bool { return t.Shape == block.Box }, engine.Say("Chests show their base pay."))
	explain(func(t block.Tile) bool { return t.Marked && t.Shape == block.Box }, engine.Say("A chest in brackets is open."), engine.Say("A gold chest is open."))
	alike(func(t block.Tile) bool { return t.Shape == block.Tag }, engine.Say("Meteor hits multiply a chest's pay by the number under it."))
	return block.Legend{Spelled: sheet.Sentences(spelled...), Drawn: sheet.Sentences(drawn...)}
}
