package gacha

import (
	"context"
	"fmt"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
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
	return oddsSheet{terms{odds.Question}, odds}
}

// eventData keeps only what comes from fractions, as floats depend on the processor.
func eventData(odds *enumerate.GachaOdds) oddsData {
	data := eventSheet(odds).oddsData()
	data.Steps, data.Curve = nil, nil
	return data
}

// solved holds the odds that the tables show.
type solved struct {
	// The event of 2012: within a round budget, within a run that was published, and with 1 to 5 cards needed.
	budget, run *enumerate.GachaOdds
	needs       []*enumerate.GachaOdds
	grid        [][]*enumerate.GachaOdds // of equal items: a row for each size, a column for each rate
	published   []*enumerate.GachaOdds   // in the order of publishedMeans
}

// Tables solves the reference tables and returns their page.
func Tables(ctx context.Context, options enumerate.Options) (pages []reports.NamedPage, err error) {
	options.Progress = nil // each is too short for it
	// solve does nothing after the first error.
	solve := func(rates string, need int, within *int64) (odds *enumerate.GachaOdds) {
		game := gacha.Game{Need: need}
		if err == nil {
			game.Rates, err = gacha.ParseRates(rates)
		}
		if err == nil {
			odds, err = enumerate.Gacha(ctx, enumerate.GachaQuestion{Game: game, Within: within, Price: big.NewRat(eventPrice, 1)}, options)
		}
		return odds
	}
	const event, cards = "5x2.4%", 5
	s := solved{budget: solve(event, 0, new(int64(100))), run: solve(event, 0, new(int64(233)))}
	for need := range cards {
		s.needs = append(s.needs, solve(event, need+1, nil))
	}
	for _, size := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20} {
		var row []*enumerate.GachaOdds
		for _, rate := range []string{"0.5%", "1%", "2%", "3%", "5%"} {
			row = append(row, solve(fmt.Sprintf("%dx%s", size, rate), 0, nil))
		}
		s.grid = append(s.grid, row)
	}
	for _, p := range publishedMeans {
		s.published = append(s.published, solve(p.rates, 0, nil))
	}
	if err != nil {
		return nil, err
	}
	return tablePages(s), nil
}

func tablePages(s solved) []reports.NamedPage {
	var data tablesData
	page := reports.NewPage(engine.Say("Complete gacha"), &data)
	page.Add(workedExample(s, &data)...)
	for _, row := range s.grid {
		for _, odds := range row {
			data.Grid = append(data.Grid, eventData(odds))
		}
	}
	page.Add(block.Heading(engine.Say("Mean cost, by set size and rate")),
		block.Paragraph(engine.Say("In yen, at %d yen a draw. Every item of the set has the rate at the head of the column, and all are needed.", eventPrice)),
		costGrid(s.grid, func(odds *enumerate.GachaOdds) float64 { return odds.MeanDraws.Value() }),
		block.Heading(engine.Say("The budget that is enough for 9 players in 10")),
		costGrid(s.grid, func(odds *enumerate.GachaOdds) float64 { return float64(odds.Percentiles[1].Draws) }),
		block.Command(fmt.Sprintf("lotta odds gacha 10x1%% --price %d", eventPrice)))
	means := block.Table{Columns: []engine.Message{engine.Say("Rate per draw"), engine.Say("Mean draws"), engine.Say("Published")}}
	var sources []string
	for i, p := range publishedMeans {
		odds := s.published[i]
		data.Published, sources = append(data.Published, eventData(odds)), append(sources, p.source)
		means.Add(block.Text(p.rates), block.Number(odds.MeanDraws, 6), block.Text(p.mean))
	}
	page.Add(block.Heading(engine.Say("Unequal rates, against published means")), means,
		block.Command("lotta odds gacha 1:2:3"), block.Note(engine.Say("The sources, row by row:")), sheet.Credit(sources...),
		block.Heading(engine.Say("Rules and assumptions")),
		block.Paragraph(engine.Say("Each draw gives one item or a blank, independently and at fixed rates, and there is no ceiling. Every figure is exact before it is rounded.")))
	return []reports.NamedPage{{Name: "gacha", Page: page, Summary: engine.Say("A worked example, and the cost of a set by its size and rate.")}}
}

func workedExample(s solved, data *tablesData) []block.Block {
	example, run := eventSheet(s.budget), eventSheet(s.run)
	data.Example, data.Run = eventData(example.odds), eventData(run.odds)
	needs := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Cards needed"), engine.Say("Mean draws"), engine.Say("Mean cost")}}}
	for _, odds := range s.needs {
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
		table.Columns = append(table.Columns, engine.Say("%s", engine.FormatRate(odds.Question.Rates[0])))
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
