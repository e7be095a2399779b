package chain

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// titleChain earns a title in the game.
const titleChain = 10

type oddsData struct {
	sheet.Method
	Model   bool          `json:"model"` // always true
	Batches string        `json:"batches"`
	Drawn   []int         `json:"drawn"`
	Draws   uint64        `json:"draws,omitempty"`
	WhatIfs sheet.WhatIfs `json:"what_if,omitempty"`

	PayoutRate *enumerate.Figure `json:"payout_rate,omitempty"`
	BaseRate   enumerate.Figure  `json:"base_rate"`
	Clear      enumerate.Figure  `json:"clear"`
	AnyColumn  enumerate.Figure  `json:"any_column"`
	MeanChain  enumerate.Figure  `json:"mean_chain"`
	TenChain   enumerate.Figure  `json:"ten_chain"`
	Columns    []columnData      `json:"columns"`
	MaxChains  []chainData       `json:"max_chains"`
}

type columnData struct {
	Base meteor.Multiple  `json:"base"`
	Open enumerate.Figure `json:"open"`
}

type chainData struct {
	Chain   int              `json:"chain"`
	Draws   uint64           `json:"draws"`
	Chance  enumerate.Figure `json:"chance"`
	AtLeast enumerate.Figure `json:"at_least"`
}

func (s oddsSheet) data() oddsData {
	data := oddsData{
		Method: sheet.MethodOf("chain", s.Sampling), Model: true,
		Batches: s.Question.Batches.String(), Drawn: append([]int{}, s.Question.Drawn...), Draws: s.Draws, WhatIfs: s.whatIfs(),
		PayoutRate: s.PayoutRate, BaseRate: s.BaseRate, Clear: s.Clear, AnyColumn: s.AnyColumn, MeanChain: s.MeanChain,
	}
	_, data.TenChain = s.Longest(titleChain)
	for x, open := range s.Columns {
		data.Columns = append(data.Columns, columnData{s.card.Pay.Odds[x], open})
	}
	for _, count := range s.Chains {
		chance, atLeast := s.Longest(count.Chain)
		data.MaxChains = append(data.MaxChains, chainData{count.Chain, count.Draws, chance, atLeast})
	}
	return data
}

// Odds returns the page of a game's odds, exact or sampled.
func Odds(odds *enumerate.ChainOdds) reports.Page {
	s := newOddsSheet(odds)
	data := s.data()
	page := reports.NewPage(s.title(), data, s.position()...)
	page.Add(figures(&data), block.Note(engine.Say("The base rate is the payout rate before odds-ups.")))
	if !s.Question.Dealt {
		page.Add(block.Legend{
			Spelled: engine.Say("R, P, Y, G and B are the colours, and X is a bomb. Under each column are its odds, in brackets once it is won."),
			Drawn:   engine.Say("A dark disc is a bomb. Under each column are its odds, in gold once it is won."),
		})
	}
	page.Add(block.Heading(engine.Say("Columns, from the left")), columns(data.Columns), block.Heading(engine.Say("Longest chain")), chains(data.MaxChains))
	page.Add(s.methodNotes()...)
	page.Add(s.caveats()...)
	return page
}

func figures(data *oddsData) (figures block.Figures) {
	add := func(name engine.Message, value block.Value) {
		figures = append(figures, block.Figure{Name: name, Value: value, Lead: len(figures) == 0})
	}
	if data.Trials > 0 {
		add(engine.Say("Payout rate"), block.Percent(data.PayoutRate, 2))
	}
	add(engine.Say("Base rate"), block.Percent(data.BaseRate, 2))
	if data.Trials == 0 && data.PayoutRate != nil { // a sample's, which the page sets beside the count
		figures = append(figures, block.Figure{Name: engine.Say("With odds-ups (sampled)"), Value: block.Percent(data.PayoutRate, 1)})
	}
	add(engine.Say("All-clear rate"), block.Chance(data.Clear))
	add(engine.Say("Some column won"), block.Chance(data.AnyColumn))
	add(engine.Say("Chain of %d or more", titleChain), block.Chance(data.TenChain))
	add(engine.Say("Mean longest chain"), block.Number(data.MeanChain, 2))
	return figures
}

func columns(data []columnData) block.Table {
	bars := block.Table{Columns: []engine.Message{engine.Say("Column"), engine.Say("Base pay"), engine.Say("Chance")}}
	for x, column := range data {
		bars.AddBar(column.Open.Value(), block.Count(x+1), sheet.Pay(int64(column.Base)), block.Chance(column.Open))
	}
	return bars
}

func chains(data []chainData) block.Table {
	bars := block.Table{Columns: []engine.Message{engine.Say("Chain"), engine.Say("Chance"), engine.Say("Or longer")}}
	for _, row := range data {
		bars.AddBar(row.Chance.Value(), block.Count(row.Chain), block.Rate(row.Chance), block.Chance(row.AtLeast))
	}
	return bars
}

func (s oddsSheet) methodNotes() []block.Block {
	if !s.sampled {
		return []block.Block{
			bomber.ExactNote(s.Draws, s.Question.Batches),
			block.Note(engine.Say("The count takes every bomb to be black, and leaves out odds-ups. A simulation has both.")),
		}
	}
	notes := []block.Block{
		sheet.SamplingNote(s.Sampling),
		block.Note(engine.Say("A game's first odds-up is assumed to go to one of the middle four columns, and the rest to one edge.")),
	}
	if len(s.Question.Drawn) > 0 {
		notes = append(notes, block.Note(engine.Say("Odds-ups that came with the balls drawn are placed by chance too.")))
	}
	if !s.coloured() {
		notes = append(notes, block.Note(engine.Say("Every bomb is taken to be black, as the shapes and rates of the others are not known.")))
	}
	return notes
}
