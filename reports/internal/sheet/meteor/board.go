package meteor

import (
	"slices"
	"strconv"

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
	return block.Note(say("R, P, Y, G and B are the colours; X is an armed piece. Bombs have a star, and meteors point the way that they fall. Chests show their base pay, and x2 or more after meteor hits."))
}
