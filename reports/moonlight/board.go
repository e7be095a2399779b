package moonlight

import (
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// arrowPlaces gives each arrow's row and column in the frame around the balloons.
var arrowPlaces = [moonlight.Arrows]struct {
	row, column int
	glyph       string
}{
	{5, 0, "↗"}, {4, 0, "→"}, {3, 0, "→"}, {2, 0, "→"}, {1, 0, "→"},
	{0, 0, "↘"}, {0, 1, "↓"}, {0, 2, "↓"}, {0, 3, "↓"}, {0, 4, "↓"}, {0, 5, "↙"},
	{1, 5, "←"}, {2, 5, "←"}, {3, 5, "←"}, {4, 5, "←"}, {5, 5, "↖"},
}

// A scene is some balloons among their arrows, with some of each picked out.
type scene struct {
	layout, markedArrows moonlight.Layout
	grid                 moonlight.Grid
	markedCells          moonlight.Marks
}

func (s scene) board(caption engine.Message) block.Board {
	rows := make([][]block.Tile, moonlight.Size+2)
	for row := range rows {
		rows[row] = make([]block.Tile, moonlight.Size+2)
	}
	for i, place := range arrowPlaces {
		tile := block.Tile{Text: "-", Colour: block.Faint}
		if s.layout.Has(i + 1) {
			tile = block.Tile{Text: strconv.Itoa(i + 1), Glyph: place.glyph, Colour: block.Dark}
		}
		if s.markedArrows.Has(i + 1) {
			tile.Colour, tile.Marked = block.Gold, true
		}
		rows[place.row][place.column] = tile
	}
	for row := range moonlight.Size {
		for column, cell := range s.grid[row] {
			tile := block.Tile{Text: ".", Colour: block.Faint}
			switch cell {
			case moonlight.Balloon:
				tile = block.Tile{Letter: "o", Colour: block.Blue, Shape: block.Round}
			case moonlight.BombBalloon:
				tile = block.Tile{Sign: "*", Colour: block.Red, Shape: block.Round}
			}
			if tile.Marked = s.markedCells[row][column]; tile.Marked && cell == moonlight.Balloon {
				tile.Colour = block.Gold
			}
			rows[row+1][column+1] = tile
		}
	}
	return block.Board{Caption: caption, Rows: rows}
}

// stepBoard draws the balloons that a step leaves, with the reach.
func stepBoard(layout moonlight.Layout, step moonlight.Step) block.Board {
	after := scene{layout: layout, markedArrows: step.Reach, grid: step.After}
	if step.Reach != 0 {
		return after.board(engine.Say("Reach: %s would clear", step.Reach.String()))
	}
	return after.board(engine.Say("Left: %d", step.After.Left()))
}

func bombCaption(bomb moonlight.Bomb) engine.Message {
	if row, column, ok := bomb.Cell(); ok {
		return engine.Say("Bomb in row %d, column %d", row, column)
	}
	if bomb == moonlight.NoBomb {
		return engine.Say("No bomb")
	}
	return engine.Say("Bomb on a random balloon")
}
