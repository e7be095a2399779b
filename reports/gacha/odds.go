package gacha

import (
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Odds returns the page of a gacha's odds, exact or sampled.
func Odds(odds *enumerate.GachaOdds) reports.Page {
	g := oddsSheet{terms{odds.Question}, odds}
	page := reports.NewPage(g.title(), g.oddsData(), g.describe())
	page.Add(g.answers()...)
	page.Add(g.items()...)
	if g.Ceiling > 0 && g.Pity == 0 && g.Independent() {
		page.Add(block.Note(engine.Say("If your game's count starts again whenever the top rarity comes, that is a pity, not a ceiling, and these are not its odds.")))
	}
	model := engine.Say("the rules above")
	if g.Independent() {
		model = engine.Say("independent draws at fixed rates")
	}
	switch mean := odds.MeanDraws.Fraction(); {
	case odds.Sampling.Trials > 0:
		page.Add(sheet.SamplingNote(odds.Sampling))
	case mean != nil && len(mean.String()) <= 30:
		page.Add(block.Note(engine.Say("Exact, for %s. The mean is %s.", model, mean.RatString())))
	default:
		page.Add(block.Note(engine.Say("Exact to at least 12 digits, for %s.", model)))
	}
	return page
}

type oddsSheet struct {
	terms
	odds *enumerate.GachaOdds
}

func (g oddsSheet) answers() []block.Block {
	blocks := []block.Block{g.figures()}
	if g.Missing() == 0 {
		return append(blocks, g.finishedAlready())
	}
	blocks = append(blocks, block.Heading(g.byCount(engine.Say("What it takes to get it"), engine.Say("What it takes to finish"))), g.percentiles(), g.curve())
	if len(g.odds.Steps) > 1 {
		heading := engine.Say("Each further item")
		if g.Ceiling > 0 {
			heading = engine.Say("Each further item, without tickets")
		} else if g.Bundle > 1 {
			heading = engine.Say("Each further item, without the rest of its bundle")
		}
		blocks = append(blocks, block.Heading(heading), g.steps())
	}
	return blocks
}

func (g oddsSheet) figures() block.Figures {
	figures := block.Figures{{Name: engine.Say("Mean draws"), Value: meanDraws(g.odds), Lead: true, Cost: true}}
	figures = g.costFigure(figures, engine.Say("Mean cost"), g.odds.MeanDraws)
	if g.Within == nil {
		return figures
	}
	figures = append(figures, block.Figure{Name: g.FinishedWithin(*g.Within), Value: block.Chance(*g.odds.Within), Lead: true})
	return g.costFigure(figures, engine.Say("Cost of %d draws", *g.Within), block.Float(*g.Within))
}

// meanDraws shows one decimal, or two of a short wait. Its format lets Japanese add the counter: 95.1回.
func meanDraws(odds *enumerate.GachaOdds) block.Value {
	mean := block.Number(odds.MeanDraws, 1)
	if odds.MeanDraws.Value() < 10 {
		mean = block.Number(odds.MeanDraws, 2)
	}
	mean.Shown = engine.Say("%[1]s", mean.Shown)
	return mean
}

func (g oddsSheet) percentiles() block.Table {
	table := block.Table{Columns: g.costColumn([]engine.Message{g.chanceName(), engine.Say("Draws made")}, engine.Say("Cost"))}
	for _, p := range g.odds.Percentiles {
		draws := sheet.Derived{Mean: float64(p.Draws), Low: float64(p.Low), High: float64(p.High), Sampled: g.odds.Sampling.Trials > 0 && p.High >= 0}
		cell := block.Number(draws, 0)
		if p.High < 0 {
			cell.Aside = engine.Say("too few trials for an interval")
		}
		table.Add(g.costCell([]block.Value{block.Percent(block.Float(p.Percent/100), decimals(p.Percent)), cell}, draws)...)
	}
	return table
}

// decimals returns how many a number needs.
func decimals(x float64) int {
	_, digits, _ := strings.Cut(strconv.FormatFloat(x, 'f', -1, 64), ".")
	return len(digits)
}

func (g oddsSheet) curve() block.Lines {
	curve := block.Lines{X: engine.Say("Draws made"), Y: g.chanceName(), Percent: true, Curves: make([]block.Curve, 1)}
	curve.Curves[0].Name = curve.Y
	for _, point := range g.odds.Curve {
		curve.At, curve.Curves[0].Y = append(curve.At, float64(point.Draws)), append(curve.Curves[0].Y, point.Chance)
	}
	return curve
}

// steps has a row for each of the last items, and before them for groups of items.
func (g oddsSheet) steps() block.Table {
	const last, groups = 10, 10
	columns := g.costColumn([]engine.Message{engine.Say("Items held"), engine.Say("Draws for each")}, engine.Say("Cost of each"))
	bars := block.Table{Columns: append(columns, engine.Say("Draws so far"))}
	steps, held, total := g.odds.Steps, g.Held(), 0.0
	size := (len(steps) - last + groups - 1) / groups
	for len(steps) > 0 {
		items, draws := max(min(size, len(steps)-last), 1), 0.0
		for _, step := range steps[:items] {
			draws += step
		}
		total += draws
		each := block.Float(draws / float64(items))
		row := g.costCell([]block.Value{block.Words(engine.Say("%d → %d", held, held+items)), block.Number(each, 2)}, each)
		bars.AddBar(each.Value(), append(row, block.Number(block.Float(total), 2))...)
		steps, held = steps[items:], held+items
	}
	return bars
}
