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

type oddsData struct {
	sheet.Method
	Layout     []int             `json:"layout"`
	Hit        []int             `json:"hit"`
	PayoutRate enumerate.Figure  `json:"payout_rate"`
	Unturned   *enumerate.Figure `json:"unturned_rate,omitempty"`
	Lines      []linesData       `json:"lines"`
	Turns      sheet.Series      `json:"turns,omitzero"`
	Best       *int              `json:"best,omitempty"`
	WhatIfs    sheet.WhatIfs     `json:"what_if,omitempty"`
}

type linesData struct {
	Lines  int              `json:"lines"`
	Draws  *uint64          `json:"draws,omitempty"`
	Chance enumerate.Figure `json:"chance"`
}

func oddsDataOf(odds *enumerate.GardenOdds) oddsData {
	game := odds.Question.Game
	data := oddsData{
		Method: sheet.MethodOf("garden", odds.Sampling), Layout: game.Free, Hit: append([]int{}, game.Hit...),
		PayoutRate: odds.PayoutRate, WhatIfs: whatIfs(game),
		Turns: sheet.Series{NumberKey: "turn", FigureKey: "payout_rate", Figures: odds.Turns},
	}
	for lines, chance := range odds.Lines {
		data.Lines = append(data.Lines, linesData{Lines: lines, Chance: chance})
	}
	for lines := range odds.Draws {
		data.Lines[lines].Draws, data.Unturned = &odds.Draws[lines], &odds.Unturned
	}
	if len(odds.Turns) > 0 {
		data.Best = &odds.Best
	}
	return data
}

// Odds returns the page of the odds, exact or sampled.
func Odds(odds *enumerate.GardenOdds) reports.Page {
	game := odds.Question.Game
	boards := block.Gallery{board(game, game.Hit, engine.Message{})}
	if odds.Best != 0 {
		boards = block.Gallery{board(game, game.Hit, engine.Say("Now")), board(game, garden.Turned(game.Hit, odds.Best), engine.Say("After the best turn"))}
	}
	page := reports.NewPage(title(game.Free), oddsDataOf(odds), boards, headline(odds))
	if len(odds.Turns) > 0 {
		page.Add(block.Heading(engine.Say("What each turn is worth")), turnBars(odds.Turns))
	}
	lines := block.Table{Columns: []engine.Message{engine.Say("Lines"), engine.Say("Base pay"), engine.Say("Chance")}}
	for count, chance := range odds.Lines {
		lines.AddBar(chance.Value(), block.Count(count), sheet.Pay(game.PayFor(count)), block.Chance(chance))
	}
	page.Add(block.Heading(engine.Say("Lines at the end")), lines, block.Legend{
		Spelled: engine.Say("Cells are numbered by their place. F marks a FREE cell, and brackets a hit."),
		Drawn:   engine.Say("Cells are numbered by their place. Gold cells are FREE, round ones turn, and ringed ones are hit."),
	})
	page.Add(whatIfs(game).Caveats(words)...)
	page.Add(rulesNote(), sheet.MethodNote(odds.Sampling))
	return page
}

func headline(odds *enumerate.GardenOdds) (figures block.Figures) {
	game, name := odds.Question.Game, engine.Say("Payout rate")
	if len(odds.Turns) > 0 {
		figures = append(figures, block.Figure{Name: engine.Say("Best turn"), Value: block.Words(turnName(odds.Best)), Lead: true})
	}
	turns := !game.NoTurn && len(game.Hit) <= garden.TurnAfter
	if turns {
		name = engine.Say("Payout rate, turned well")
	}
	figures = append(figures, block.Figure{Name: name, Value: block.Rate(odds.PayoutRate), Lead: len(figures) == 0})
	if turns && odds.Sampling.Trials == 0 {
		figures = append(figures, block.Figure{Name: engine.Say("Never turned"), Value: block.Rate(odds.Unturned)})
	}
	return figures
}

const ringCells = 8

// turnName words a number of steps clockwise by the shorter way round.
func turnName(steps int) engine.Message {
	switch {
	case steps == 0:
		return engine.Say("Do not turn")
	case steps == ringCells/2:
		return engine.Say("Half a turn")
	case steps < ringCells/2:
		return engine.Say("%d clockwise", steps)
	}
	return engine.Say("%d anticlockwise", ringCells-steps)
}

func turnBars(turns []enumerate.Figure) block.Table {
	bars := block.Table{Columns: []engine.Message{engine.Say("Turn"), engine.Say("Payout rate")}}
	for steps, rate := range turns {
		bars.AddBar(rate.Value(), block.Words(turnName(steps)), block.Rate(rate))
	}
	return bars
}

func rulesNote() block.Note {
	return block.Note(engine.Say("Each hit on a FREE cell besides the centre adds the base pay again. The best turn is the one, after ball 5, with the highest mean pay. The rules are from players' pages, and were not checked on a machine."))
}
