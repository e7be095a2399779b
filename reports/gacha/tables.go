package gacha

import (
	"context"
	"fmt"
	"math/big"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// eventPrice is the yen that one draw cost in the gacha of 2012.
const eventPrice = 300

// publishedMeans are mean numbers of draws, as their sources give them.
var publishedMeans = []struct{ rates, mean, source string }{
	{"1:2:3", "7.3", "gist.github.com/doryokujin/2637068"},
	{"10x1/110,10x10/110", "322.1871", "gist.github.com/doryokujin/2823485"},
	{"1:2:3:4:5:6:5:4:3:2:1", "769767316159/12574325400", "math.stackexchange.com/questions/25568"},
}

type tablesData struct {
	Example   oddsData   `json:"example"`
	Run       oddsData   `json:"published_run"`
	Needs     []oddsData `json:"by_need"`
	Grid      []oddsData `json:"by_size_and_rate"`
	Published []oddsData `json:"published_means"`
}

func eventSheet(odds *enumerate.GachaOdds) oddsSheet {
	return oddsSheet{terms{Game: odds.Question.Game, price: big.NewRat(eventPrice, 1)}, odds}
}

// eventData keeps only what comes from fractions, as floats depend on the processor.
func eventData(odds *enumerate.GachaOdds) oddsData {
	data := eventSheet(odds).oddsData()
	data.Steps, data.Curve = nil, nil
	return data
}

// Tables solves the reference tables.
func Tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	var solved study.Tables
	if err := solved.SolveGachas(ctx, options); err != nil {
		return nil, err
	}
	return tablePages(&solved), nil
}

// tablePages returns the game's reference tables.
func tablePages(s *study.Tables) []reports.NamedPage {
	var data tablesData
	page := reports.NewPage(engine.Say("Complete gacha"), &data)
	page.Add(workedExample(s, &data)...)
	for _, row := range s.GachaGrid {
		for _, odds := range row {
			data.Grid = append(data.Grid, eventData(odds))
		}
	}
	page.Add(block.Heading(engine.Say("Mean cost, by set size and rate")),
		block.Paragraph(engine.Say("In yen, at %d yen a draw. Every item of the set has the rate at the head of the column, and all are needed.", eventPrice)),
		costGrid(s.GachaGrid, func(odds *enumerate.GachaOdds) float64 { return odds.MeanDraws.Value() }),
		block.Heading(engine.Say("The budget that is enough for 9 players in 10")),
		costGrid(s.GachaGrid, func(odds *enumerate.GachaOdds) float64 { return float64(odds.Percentiles[1].Draws) }),
		block.Command(fmt.Sprintf("lotta odds gacha 10x1%% --price %d", eventPrice)))
	means := block.Table{Columns: []engine.Message{engine.Say("Rate per draw"), engine.Say("Mean draws"), engine.Say("Published")}}
	var sources []string
	for _, p := range publishedMeans {
		odds := s.GachaUnequal[p.rates]
		data.Published, sources = append(data.Published, eventData(odds)), append(sources, p.source)
		means.Add(block.Text(p.rates), block.Number(odds.MeanDraws, 6), block.Text(p.mean))
	}
	page.Add(block.Heading(engine.Say("Unequal rates, against published means")), means,
		block.Command("lotta odds gacha 1:2:3"), block.Note(engine.Say("The sources, row by row:")), sheet.Credit(sources...),
		block.Heading(engine.Say("Rules and assumptions")),
		block.Paragraph(engine.Say("Each draw gives one item or a blank, independently and at fixed rates, and there is no ceiling. Every figure is exact before it is rounded.")))
	return []reports.NamedPage{{Name: "gacha", Page: page, Summary: engine.Say("A worked example, and the cost of a set by its size and rate.")}}
}

func workedExample(s *study.Tables, data *tablesData) []block.Block {
	example, run := eventSheet(s.GachaBudget), eventSheet(s.GachaRun)
	data.Example, data.Run = eventData(example.odds), eventData(run.odds)
	needs := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Cards needed"), engine.Say("Mean draws"), engine.Say("Mean cost")}}}
	for _, odds := range s.GachaNeeds {
		data.Needs = append(data.Needs, eventData(odds))
		needs.Add(odds.MeanDraws.Value(), block.Count(odds.Question.Need), block.Number(odds.MeanDraws, 3), block.Number(example.costOf(odds.MeanDraws), 0))
	}
	command := fmt.Sprintf("lotta odds gacha %s --price %d", gacha.FormatRates(example.Rates), eventPrice)
	draws := *run.odds.Question.Within
	return []block.Block{
		block.Heading(engine.Say("A worked example")),
		block.Paragraph(engine.Say("An event of 2012 asked for five cards, which came at 12%% in all, for %d yen a draw. They are taken to be equally likely, at 2.4%% each.", eventPrice)),
		example.figures(), example.percentiles(), example.curve(),
		block.Paragraph(engine.Say("One player published a run that cost %s yen, or %d draws. %s of players finish within as many.",
			block.Money(run.costOf(block.Float(draws))), draws, block.Percent(run.odds.Within, 2))),
		block.Command(fmt.Sprintf("%s --budget %d", command, *example.odds.Question.Within*eventPrice)),
		block.Heading(engine.Say("If fewer of the five cards would do")), needs, block.Command(command + " --need 3"),
	}
}

func costGrid(grid [][]*enumerate.GachaOdds, draws func(*enumerate.GachaOdds) float64) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Set size")}}
	for _, odds := range grid[0] {
		table.Columns = append(table.Columns, engine.Say("%s", gacha.FormatRates(odds.Question.Rates[:1])))
	}
	for _, row := range grid {
		cells := []block.Value{block.Count(len(row[0].Question.Rates))}
		for _, odds := range row {
			cells = append(cells, block.Number(eventSheet(odds).costOf(block.Float(draws(odds))), 0))
		}
		table.Add(cells...)
	}
	return table
}
