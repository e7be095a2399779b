package meteor

import (
	"fmt"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// HeatMap returns the page of a game's exact numbers alone. There must be some.
func HeatMap(game meteor.Game, numbers []enumerate.NumberOdds) reports.Page {
	return reports.NewPage(title(game.Card()), numbers, append(soFar(game), heatMap(game, numbers), bestAndWorst(numbers), heatLegend)...)
}

// Heats returns a step from -2 to 2 for each of a game's numbers: its payout rate is
// 5% or 20% under their mean, which is the game's rate, or near it, or that much over.
func Heats(numbers []enumerate.NumberOdds) []int {
	var mean float64
	for _, n := range numbers {
		mean += n.PayoutRate.Value() / float64(len(numbers))
	}
	heats := make([]int, len(numbers))
	for i, n := range numbers {
		if step, _ := slices.BinarySearch([]float64{0.8, 0.95, 1.05, 1.2}, n.PayoutRate.Value()/mean); mean > 0 {
			heats[i] = step - 2
		}
	}
	return heats
}

var heatLegend = block.Legend{
	Spelled: engine.Say("On the map, brackets mark the numbers that raise the rate by a fifth or more."),
	Drawn:   engine.Say("On the map, orange numbers raise the rate and blue ones lower it. Ringed ones raise it by a fifth or more."),
}

// heatMap draws a game's board with each number's payout rate on it.
func heatMap(game meteor.Game, numbers []enumerate.NumberOdds) block.Board {
	board, grid, heats := gameBoard(game, nil), game.Grid(), Heats(numbers)
	board.Caption = engine.Say("Rate with a number in the %s", batchName(len(game.Steps())))
	for y, row := range board.Rows[:meteor.Rows] {
		for x := range row {
			cell, tile := grid[x][meteor.Rows-1-y], &row[x]
			i := slices.IndexFunc(numbers, func(n enumerate.NumberOdds) bool { return n.Number == int(cell.Number) })
			if tile.Letter, tile.Colour = "", block.Faint; i >= 0 {
				tile.Colour = [...]block.Colour{block.Cold, block.Cool, block.Plain, block.Warm, block.Hot}[heats[i]+2]
				tile.Figure, tile.Marked, tile.Shape = ShortRate(numbers[i].PayoutRate.Value()), heats[i] == 2, block.Square
			} else if tile.Text == "" {
				tile.Letter = "."
			}
		}
	}
	return board
}

// ShortRate fits a payout rate on a tile.
func ShortRate(rate float64) string {
	switch {
	case rate >= 9.995:
		return fmt.Sprintf("%.0fx", rate)
	case rate >= 0.0995 || rate == 0:
		return fmt.Sprintf("%.0f%%", 100*rate)
	}
	return fmt.Sprintf("%.1f%%", 100*rate)
}

func bestAndWorst(numbers []enumerate.NumberOdds) block.Figures {
	numbers = ranked(numbers)
	best, worst := numbers[0], numbers[len(numbers)-1]
	return block.Figures{
		{Name: engine.Say("With the best number, %d", best.Number), Value: block.Percent(best.PayoutRate, 1)},
		{Name: engine.Say("With the worst, %d", worst.Number), Value: block.Percent(worst.PayoutRate, 1)},
	}
}

func numbersTable(numbers []enumerate.NumberOdds) block.Table {
	bars := block.Table{Columns: []engine.Message{engine.Say("Number"), engine.Say("All-clear rate"), engine.Say("Payout rate")}}
	for _, n := range ranked(numbers) {
		bars.AddBar(n.PayoutRate.Value(), block.Count(n.Number), block.Rate(n.Clear), block.Percent(n.PayoutRate, 2))
	}
	return bars
}
