// Package garden holds the sheets of Bingo Garden.
package garden

import (
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	game := check.Odds.(*enumerate.GardenOdds).Question.Game
	settings := whatIfs(game)
	settings.Note("hit", sheet.List(game.Hit), "")
	return reports.Check("garden", reports.NewPage(title(game.Free), settings, settings.Caveats(words)...), check)
}

var words = sheet.Words{"hit": engine.Say("Cells hit"), "no-turn=true": engine.Say("Never turned"), "odds": engine.Say("Pay for 1 to 4 lines")}

func whatIfs(game garden.Game) sheet.WhatIfs {
	settings := sheet.WhatIfs{}
	settings.Note("no-turn", strconv.FormatBool(game.NoTurn), "false")
	settings.Note("odds", sheet.PayTable(game.Pay), "")
	return settings
}

func title(free []int) engine.Message {
	if i := slices.IndexFunc(garden.Cards(), func(card []int) bool { return slices.Equal(card, free) }); i >= 0 {
		return engine.Say("Bingo Garden: card %d, FREE on %s", i+1, sheet.List(free))
	}
	return engine.Say("Bingo Garden: FREE on %s", sheet.List(free))
}

// board draws a card with the cells that are hit.
func board(game garden.Game, hits []int, caption engine.Message) block.Board {
	var tiles []block.Tile
	for cell := 1; cell <= garden.Side*garden.Side; cell++ {
		tile := block.Tile{Text: strconv.Itoa(cell), Shape: block.Square, Marked: slices.Contains(hits, cell)}
		if onRing := garden.Turned([]int{cell}, 1)[0] != cell; onRing {
			tile.Shape = block.Round
		}
		switch {
		case cell == garden.Centre || slices.Contains(game.FreeCells(hits), cell):
			tile.Letter, tile.Colour = "F", block.Gold
		case tile.Marked:
			tile.Colour = block.Red
		default:
			tile.Colour = block.Green
		}
		tiles = append(tiles, tile)
	}
	return block.Board{Caption: caption, Rows: slices.Collect(slices.Chunk(tiles, garden.Side))}
}
