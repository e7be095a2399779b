package reports

import (
	"fmt"
	"math"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type meteorTablesData struct {
	Cards    []exampleCardData `json:"cards"`
	Deals    dealRateData      `json:"deals"`
	Seed     uint64            `json:"seed"`
	Patterns []dealRateData    `json:"patterns"`
}

type exampleCardData struct {
	Name       string           `json:"name"`
	PayoutRate enumerate.Figure `json:"payout_rate"`
	Clear      enumerate.Figure `json:"clear"`
}

type dealRateData struct {
	Borders    string     `json:"borders,omitempty"`
	Widths     []int      `json:"widths,omitempty"`
	Trials     int64      `json:"trials"`
	PayoutRate steadyRate `json:"payout_rate"`
	Published  float64    `json:"published"`
}

// A steadyRate is a sampled rate whose interval is rounded outwards, since its
// last digits depend on the processor.
type steadyRate struct {
	Mean float64 `json:"value"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func steady(f enumerate.Figure) steadyRate {
	low, high, _ := f.Interval()
	return steadyRate{f.Value(), math.Floor(low*1e4) / 1e4, math.Ceil(high*1e4) / 1e4}
}

func (r steadyRate) shown() block.Value {
	return block.Percent(measure{r.Mean, r.Low, r.High, true}, 2)
}

func cardPageName(example string) string { return "meteor-" + example }

// cardNames returns the examples that were solved, in their usual order.
func (s site) cardNames() []string {
	return slices.DeleteFunc(meteor.Examples(), func(name string) bool { return s.Cards[name] == nil })
}

func (s site) meteorPage() Page {
	var data meteorTablesData
	cards := block.Table{Columns: []engine.Message{say("Card"), say("Payout rate"), say("All-clear rate"), say("Mean longest chain")}}
	var sheets block.Links
	for _, name := range s.cardNames() {
		odds := s.Cards[name]
		data.Cards = append(data.Cards, exampleCardData{name, odds.PayoutRate, odds.Clear})
		cards.Add(block.Text(name), block.Percent(odds.PayoutRate, 2), block.Percent(odds.Clear, 4), block.Number(odds.MeanChain, 2))
		sheets = append(sheets, s.link(say("Odds sheet: %s", name), cardPageName(name)))
	}
	page := newPage(say("Meteor Bomber"), &data)
	if len(sheets) > 0 {
		page.add(block.Heading(say("Example cards (exact)")),
			block.Paragraph(say("Each card was counted over all %s ordered draws. They were dealt at random, and are not from a real machine.", block.Count(s.Cards[data.Cards[0].Name].Draws))),
			cards, sheets, block.Command("lotta odds meteor example:standard"))
	}
	page.add(s.patterns(&data)...)
	page.add(block.Heading(say("Rules and assumptions")),
		block.Paragraph(say("Eight balls from 25 pockets act in batches of 3+2+1+1+1. A bomb removes the 3×3 square around it, a meteor its diagonal downwards, and two neighbouring blocks of one colour match. An open chest pays its columns' odds, once more for each meteor hit, and an all-clear adds 50 or more.")),
		block.Paragraph(say("A standard deal puts the 25 numbers on random cells, arms each with a chance of 8%%, mixes bombs and the two meteors 2:1:1, and merges one or two borders between chests.")),
		block.Paragraph(say("Several of these rules were chosen to fit the published figures above, so the agreement is a fit and not an independent test. None was checked on a real machine.")),
		block.Note(say("The published figures are from monnpare.blogspot.com (April and May 2022): 1,000,000 sampled games, with a standard error of about 1.1 points for each pattern.")),
		credit("monnpare.blogspot.com"))
	return page
}

func (s site) patterns(data *meteorTablesData) []block.Block {
	deals := s.Deals
	data.Seed, data.Deals = deals.Seed, dealRateData{Trials: deals.Trials, PayoutRate: steady(deals.PayoutRate), Published: publishedPayoutRate}
	table := block.Table{Columns: []engine.Message{say("Borders"), say("Chests"), say("Payout rate (sampled)"), say("Published")}}
	for _, p := range deals.Patterns {
		borders := mergedBorders(p.Chests)
		row := dealRateData{borders, p.Chests, p.Trials, steady(p.PayoutRate), publishedPatterns[borders]}
		data.Patterns = append(data.Patterns, row)
		table.Add(block.Text(borders), block.Text(p.Chests.String()), row.PayoutRate.shown(), published(row.Published))
	}
	return []block.Block{
		block.Heading(say("The 21 chest patterns (sampled)")),
		block.Paragraph(say("The payout rate with a fresh standard deal in every game.")),
		block.Figures{
			{Name: say("Payout rate (sampled)"), Value: data.Deals.PayoutRate.shown(), Lead: true},
			{Name: say("Published"), Value: block.Percent(block.Float(publishedPayoutRate), 2)},
		},
		table,
		block.Note(say("Borders are those that are merged, counted from the left: 13 joins columns 1 and 2, and 3 and 4.")),
		samplingNote(deals.Sampling),
		block.Command(fmt.Sprintf("lotta simulate meteor random --trials %d --seed %d", deals.Trials, deals.Seed)),
	}
}

func (s site) cardPages() (pages []sitePage) {
	for _, name := range s.cardNames() {
		odds := s.Cards[name]
		page := Meteor(odds, MeteorView{Detail: true})
		page.title = say("Meteor Bomber: the example card %s", name)
		page.add(block.Command("lotta odds meteor example:"+name+" --detail"), block.Links{s.link(say("Rules and assumptions"), "meteor")})
		pages = append(pages, sitePage{cardPageName(name), page})
	}
	return pages
}
