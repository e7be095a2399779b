package reports

import (
	"fmt"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type gachaTablesData struct {
	Example   gachaData   `json:"example"`
	Run       gachaData   `json:"published_run"`
	Needs     []gachaData `json:"by_need"`
	Grid      []gachaData `json:"by_size_and_rate"`
	Published []gachaData `json:"published_means"`
}

func (s site) gachaSheet(odds *enumerate.GachaOdds) gachaSheet {
	return gachaSheet{gachaTerms{odds.Question.Game, big.NewRat(eventPrice, 1)}, odds}
}

// gachaData keeps only what comes from fractions, as floats depend on the processor.
func (s site) gachaData(odds *enumerate.GachaOdds) gachaData {
	data := s.gachaSheet(odds).oddsData()
	data.Steps, data.Curve = nil, nil
	return data
}

func (s site) gachaPage() Page {
	var data gachaTablesData
	page := newPage(say("Complete gacha"), &data)
	page.add(s.workedExample(&data)...)
	for _, row := range s.GachaGrid {
		for _, odds := range row {
			data.Grid = append(data.Grid, s.gachaData(odds))
		}
	}
	page.add(block.Heading(say("Mean cost, by set size and rate")),
		block.Paragraph(say("In yen, at %d yen a draw. Every item of the set has the rate at the head of the column, and all are needed.", eventPrice)),
		s.costGrid(func(odds *enumerate.GachaOdds) float64 { return odds.MeanDraws.Value() }),
		block.Heading(say("The budget that is enough for 9 players in 10")),
		s.costGrid(func(odds *enumerate.GachaOdds) float64 { return float64(odds.Percentiles[1].Draws) }),
		block.Command(fmt.Sprintf("lotta odds gacha 10x1%% --price %d", eventPrice)))
	means := block.Table{Columns: []engine.Message{say("Rate per draw"), say("Mean draws"), say("Published")}}
	var sources []string
	for _, p := range publishedMeans {
		odds := s.GachaUnequal[p.rates]
		data.Published, sources = append(data.Published, s.gachaData(odds)), append(sources, p.source)
		means.Add(block.Text(p.rates), block.Number(odds.MeanDraws, 6), block.Text(p.mean))
	}
	page.add(block.Heading(say("Unequal rates, against published means")), means,
		block.Command("lotta odds gacha 1:2:3"), block.Note(say("The sources, row by row:")), credit(sources...),
		block.Heading(say("Rules and assumptions")),
		block.Paragraph(say("Each draw gives one item or a blank, independently and at fixed rates, and there is no ceiling. Every figure is exact before it is rounded.")))
	return page
}

func (s site) workedExample(data *gachaTablesData) []block.Block {
	example, run := s.gachaSheet(s.GachaBudget), s.gachaSheet(s.GachaRun)
	data.Example, data.Run = s.gachaData(example.odds), s.gachaData(run.odds)
	needs := block.Bars{Table: block.Table{Columns: []engine.Message{say("Cards needed"), say("Mean draws"), say("Mean cost")}}}
	for _, odds := range s.GachaNeeds {
		data.Needs = append(data.Needs, s.gachaData(odds))
		needs.Add(odds.MeanDraws.Value(), block.Count(odds.Question.Need), block.Number(odds.MeanDraws, 3), block.Number(example.costOf(odds.MeanDraws), 0))
	}
	command := fmt.Sprintf("lotta odds gacha %s --price %d", gacha.FormatRates(example.Rates), eventPrice)
	draws := *run.odds.Question.Within
	return []block.Block{
		block.Heading(say("A worked example")),
		block.Paragraph(say("An event of 2012 asked for five cards, which came at 12%% in all, for %d yen a draw. They are taken to be equally likely, at 2.4%% each.", eventPrice)),
		example.figures(), example.percentiles(), example.curve(),
		block.Paragraph(say("One player published a run that cost %s yen, or %d draws. %s of players finish within as many.",
			block.Money(run.costOf(block.Float(draws))), draws, block.Percent(run.odds.Within, 2))),
		block.Command(fmt.Sprintf("%s --budget %d", command, *example.odds.Question.Within*eventPrice)),
		block.Heading(say("If fewer of the five cards would do")), needs, block.Command(command + " --need 3"),
	}
}

func (s site) costGrid(draws func(*enumerate.GachaOdds) float64) block.Table {
	table := block.Table{Columns: []engine.Message{say("Set size")}}
	for _, odds := range s.GachaGrid[0] {
		table.Columns = append(table.Columns, say("%s", gacha.FormatRates(odds.Question.Rates[:1])))
	}
	for _, row := range s.GachaGrid {
		cells := []block.Value{block.Count(len(row[0].Question.Rates))}
		for _, odds := range row {
			cells = append(cells, block.Number(s.gachaSheet(odds).costOf(block.Float(draws(odds))), 0))
		}
		table.Add(cells...)
	}
	return table
}
