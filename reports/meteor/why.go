package meteor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// An Explanation is all that the page of [Why] tells.
type Explanation struct {
	enumerate.MeteorWhy
	Flags  map[string]string     // the values of the flags that made the game of its card, by name
	Before *enumerate.MeteorOdds // without the what-ifs among them; nil if there are none
}

type whyData struct {
	Numbers []enumerate.NumberOdds `json:"numbers"`
	Changes []changeData           `json:"changes"`
	Before  *mainFiguresData       `json:"before,omitempty"`
}

type changeData struct {
	Flags      []string         `json:"flags"`
	PayoutRate enumerate.Figure `json:"payout_rate"`
	Gain       enumerate.Figure `json:"gain"`
}

// Why returns the page of the numbers and the changes that explain exact odds. Its detail is every change, and the whole odds sheet.
func Why(e Explanation, view View) reports.Page {
	const leading = 12 // changes, which a picture has room for
	s := oddsSheet{e.MeteorOdds, view, e.Spread()}
	data, why := s.data(), &whyData{Numbers: e.Numbers}
	data.Why = why
	card, heat := gameBoard(s.Game, nil), heatMap(s.Game, e.Numbers)
	card.Caption = engine.Say("The card")
	page := reports.NewPage(title(s.Game.Card()), data, soFar(s.Game)...)
	figures := s.figures()[:3]
	if e.Before != nil {
		why.Before = new(mainFiguresOf(e.Before))
		figures = slices.Insert(figures, 1, block.Figure{Name: engine.Say("Without the what-ifs"), Value: block.Percent(e.Before.PayoutRate, 2)})
	}
	page.Add(block.Gallery{card, heat}, append(figures, bestAndWorst(e.Numbers)...), legend(card), heatLegend)
	if e.Before != nil {
		page.Add(block.Heading(engine.Say("Before and after the what-ifs")), beforeAndAfter(e.Before, e.MeteorOdds))
	}

	best := block.Table{Columns: []engine.Message{engine.Say("Change"), engine.Say("Payout rate"), engine.Say("Gain in points")}}
	every := block.Table{Columns: append([]engine.Message{engine.Say("Flags for its exact odds")}, best.Columns[1:]...)}
	for i, change := range e.Changes {
		flags, rate := e.flagsOf(change), block.Percent(change.PayoutRate, 0)
		why.Changes = append(why.Changes, changeData{flags, change.PayoutRate, change.Gain})
		if every.Add(block.Text(reports.CommandLine(flags...)), rate, Gain(change.Gain)); i < leading {
			best.AddBar(max(change.Gain.Value(), 0), block.Words(ChangeName(change)), rate.As(rate.Shown), Gain(change.Gain))
		}
	}
	page.Add(block.Heading(engine.Say("What would one change do? The best, sampled")), best,
		block.Note(sheet.Sentences(
			engine.Say("Each change was played on the same %s random draws. Brackets hold 95%% intervals.", block.Count(e.Changes[0].Trials)),
			engine.Say("The first is counted exactly by %s.", reports.CommandLine(why.Changes[0].Flags...)))),
		block.Heading(engine.Say("Which numbers do I want?")), numbersTable(e.Numbers))
	if s.Detail {
		page.Add(block.Heading(engine.Say("Every single change, sampled")), every)
		page.Add(s.sections()...)
	}
	page.Add(s.notes()...)
	return page
}

// flagsOf returns the arguments that ask for the odds after a change.
func (e Explanation) flagsOf(change enumerate.ChangeOdds) (flags []string) {
	values := sheet.WhatIfs{}
	maps.Copy(values, e.Flags)
	values.Note("kinds", change.Card.WhatIfs.Kinds, "")
	values.Note("chests", strings.ReplaceAll(change.Card.WhatIfs.Chests, " ", ","), "")
	for _, name := range slices.Sorted(maps.Keys(values)) {
		flags = append(flags, "--"+name, values[name])
	}
	return flags
}

// ChangeName words a single change of a card.
func ChangeName(change enumerate.ChangeOdds) engine.Message {
	if change.Number != 0 {
		kinds := []engine.Message{engine.Say("a bomb"), engine.Say("a right meteor"), engine.Say("a left meteor")}
		return engine.Say("%d as %s", change.Number, kinds[change.Card.Grid.Cell(change.Number).Kind-1])
	}
	for chest := range change.Card.Chests.Len() {
		if from, _ := change.Card.Chests.Span(chest); from == change.Border {
			return engine.Say("Split chests at %d|%d", change.Border, change.Border+1)
		}
	}
	return engine.Say("Merge chests at %d|%d", change.Border, change.Border+1)
}

// Gain words a difference of payout rates in points, with its sign and any interval.
func Gain(gain block.Measure) block.Value {
	v := block.Percent(gain, 1)
	signed := func(x float64) string { return strings.Replace(fmt.Sprintf("%+.1f", 100*x), "-0.0", "+0.0", 1) }
	v.Shown = engine.Say("%s", signed(gain.Value()))
	if low, high, sampled := gain.Interval(); sampled {
		v.Aside = engine.Say("±%s", fmt.Sprintf("%.1f", 100*max(gain.Value()-low, high-gain.Value())))
	}
	return v
}

func beforeAndAfter(before, after *enumerate.MeteorOdds) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Figure"), engine.Say("Before"), engine.Say("After")}}
	was, is := oddsSheet{MeteorOdds: before}.figures(), oddsSheet{MeteorOdds: after}.figures()
	for i := range is {
		table.Add(block.Words(is[i].Name), was[i].Value.As(was[i].Value.Shown), is[i].Value.As(is[i].Value.Shown))
	}
	table.Add(block.Words(withoutClearName), block.Rate(withoutClear(before)), block.Rate(withoutClear(after)))
	return table
}

// ranked returns numbers with the best paid first.
func ranked(numbers []enumerate.NumberOdds) []enumerate.NumberOdds {
	return slices.SortedStableFunc(slices.Values(numbers), func(a, b enumerate.NumberOdds) int { return cmp.Compare(b.PayoutRate.Value(), a.PayoutRate.Value()) })
}
