package gacha

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"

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

// referenceTables holds the odds that the tables show.
type referenceTables struct {
	// The event of 2012: within a round budget, within a run that was published, and with 1 to 5 cards needed.
	Example   entry   `json:"example"`
	Run       entry   `json:"published_run"`
	Needs     []entry `json:"by_need"`
	Grid      []entry `json:"by_size_and_rate"` // of equal items: for each size, each of gridRates
	Published []entry `json:"published_means"`  // in the order of publishedMeans
}

var gridRates = []string{"0.5%", "1%", "2%", "3%", "5%"}

type entry struct{ oddsSheet }

// MarshalJSON keeps only what comes from fractions, as floats depend on the processor.
func (e entry) MarshalJSON() ([]byte, error) {
	data := e.oddsData()
	data.Steps, data.Curve = nil, nil
	return json.Marshal(data)
}

// Tables solves the reference tables and returns their page.
func Tables(ctx context.Context, options enumerate.Options) (pages []reports.NamedPage, err error) {
	options.Progress = nil // each is too short for it
	// solve does nothing after the first error.
	solve := func(rates string, need int, within *int64) (e entry) {
		e.GachaQuestion = enumerate.GachaQuestion{Game: gacha.Game{Need: need}, Within: within, Price: big.NewRat(eventPrice, 1)}
		if err == nil {
			e.Rates, err = gacha.ParseRates(rates)
		}
		if err == nil {
			e.odds, err = enumerate.Gacha(ctx, e.GachaQuestion, options)
		}
		return e
	}
	const event, cards = "5x2.4%", 5
	t := referenceTables{Example: solve(event, 0, new(int64(100))), Run: solve(event, 0, new(int64(233)))}
	for need := range cards {
		t.Needs = append(t.Needs, solve(event, need+1, nil))
	}
	for _, size := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20} {
		for _, rate := range gridRates {
			t.Grid = append(t.Grid, solve(fmt.Sprintf("%dx%s", size, rate), 0, nil))
		}
	}
	for _, p := range publishedMeans {
		t.Published = append(t.Published, solve(p.rates, 0, nil))
	}
	if err != nil {
		return nil, err
	}
	return []reports.NamedPage{{Name: "gacha", Page: t.page(), Summary: engine.Say("A worked example, and the cost of a set by its size and rate.")}}, nil
}

func (t referenceTables) page() reports.Page {
	page := reports.NewPage(engine.Say("Complete gacha"), t, t.workedExample()...)
	page.Add(block.Heading(engine.Say("Mean cost, by set size and rate")),
		block.Paragraph(engine.Say("In yen, at %d yen a draw. Every item of the set has the rate at the head of the column, and all are needed.", eventPrice)),
		t.costGrid(func(odds *enumerate.GachaOdds) float64 { return odds.MeanDraws.Value() }),
		block.Heading(engine.Say("The budget that is enough for 9 players in 10")),
		t.costGrid(func(odds *enumerate.GachaOdds) float64 { return float64(odds.Percentiles[1].Draws) }),
		block.Command(fmt.Sprintf("lotta odds gacha 10x1%% --price %d", eventPrice)))
	means := block.Table{Columns: []engine.Message{engine.Say("Rate per draw"), engine.Say("Mean draws"), engine.Say("Published")}}
	var sources []string
	for i, p := range publishedMeans {
		sources = append(sources, p.source)
		means.Add(block.Text(p.rates), block.Number(t.Published[i].odds.MeanDraws, 6), block.Text(p.mean))
	}
	page.Add(block.Heading(engine.Say("Unequal rates, against published means")), means,
		block.Command("lotta odds gacha 1:2:3"), block.Note(engine.Say("The sources, row by row:")), sheet.Credit(sources...),
		block.Heading(engine.Say("Rules and assumptions")),
		block.Paragraph(engine.Say("Each draw gives one item or a blank, independently and at fixed rates, and there is no ceiling. Every figure is exact before it is rounded.")))
	return page
}

func (t referenceTables) workedExample() []block.Block {
	example, run := t.Example, t.Run
	needs := block.Table{Columns: []engine.Message{engine.Say("Cards needed"), engine.Say("Mean draws"), engine.Say("Mean cost")}}
	for _, e := range t.Needs {
		needs.AddBar(e.odds.MeanDraws.Value(), block.Count(e.Need), block.Number(e.odds.MeanDraws, 3), block.Number(e.costOf(e.odds.MeanDraws), 0))
	}
	command := fmt.Sprintf("lotta odds gacha %s --price %d", gacha.FormatRates(example.Rates), eventPrice)
	return []block.Block{
		block.Heading(engine.Say("A worked example")),
		block.Paragraph(engine.Say("An event of 2012 asked for five cards, which came at 12%% in all, for %d yen a draw. They are taken to be equally likely, at 2.4%% each.", eventPrice)),
		example.figures(), example.percentiles(), example.curve(),
		block.Paragraph(engine.Say("One player published a run that cost %s yen, or %d draws. %s of players finish within as many.",
			block.Money(run.costOf(block.Float(*run.Within))), *run.Within, block.Percent(run.odds.Within, 2))),
		block.Command(fmt.Sprintf("%s --budget %d", command, *example.Within*eventPrice)),
		block.Heading(engine.Say("If fewer of the five cards would do")), needs, block.Command(command + " --need 3"),
	}
}

func (t referenceTables) costGrid(draws func(*enumerate.GachaOdds) float64) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Set size")}}
	for _, rate := range gridRates {
		table.Columns = append(table.Columns, engine.Say("%s", rate))
	}
	for row := range slices.Chunk(t.Grid, len(gridRates)) {
		cells := []block.Value{block.Count(len(row[0].Rates))}
		for _, e := range row {
			cells = append(cells, block.Number(e.costOf(block.Float(draws(e.odds))), 0))
		}
		table.Add(cells...)
	}
	return table
}
