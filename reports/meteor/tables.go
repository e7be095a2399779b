package meteor

import (
	"context"
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// The payout rates of monnpare.blogspot.com (2022), from a million games: overall,
// and by [mergedBorders].
const publishedPayoutRate = .5527

var publishedPatterns = map[string]float64{
	"1": .588, "2": .615, "3": .621, "4": .636, "5": .604, "6": .573,
	"12": .492, "13": .547, "14": .526, "15": .542, "16": .468, "23": .540, "24": .569, "25": .561,
	"26": .511, "34": .559, "35": .570, "36": .540, "45": .532, "46": .530, "56": .482,
}

type tablesData struct {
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
	Borders    string           `json:"borders,omitempty"`
	Widths     []int            `json:"widths,omitempty"`
	Trials     int64            `json:"trials"`
	PayoutRate sheet.SteadyRate `json:"payout_rate"`
	Published  float64          `json:"published"`
}

// Tables counts the example cards and samples the standard deal, for a main page, a page
// for each card, and one on what can be known before the bet.
func Tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	cards, err := countExamples(ctx, options)
	if err != nil {
		return nil, err
	}
	deals, err := enumerate.Simulate(ctx, enumerate.DealQuestion{Deal: meteor.StandardDeal()}, enumerate.Sampling{Trials: 20_000_000, Seed: 1}, options)
	if err != nil {
		return nil, err
	}
	pages := []reports.NamedPage{{
		Name: "meteor", Page: mainPage(cards, deals.(*enumerate.DealOdds)),
		Summary: engine.Say("Odds sheets of example cards, and the payout rate of each of the 21 chest patterns."),
	}}
	for i, name := range meteor.Examples() {
		page := Odds(cards[i], View{Detail: true})
		page.Title = engine.Say("Meteor Bomber: the example card %s", name)
		page.Add(block.Command("lotta odds meteor example:"+name+" --detail"), block.Links{sheet.LinkTo("meteor", engine.Say("Rules and assumptions"))})
		pages = append(pages, reports.NamedPage{Name: "meteor-" + name, Page: page})
	}
	unrevealed, err := beforeBetTable(ctx, options)
	return append(pages, unrevealed), err
}

// countExamples returns the odds of each of [meteor.Examples].
func countExamples(ctx context.Context, options enumerate.Options) ([]*enumerate.MeteorOdds, error) {
	var games []meteor.Game
	for _, name := range meteor.Examples() {
		card, _ := meteor.Example(name) // the examples are valid
		game, _ := meteor.NewGame(card, nil)
		games = append(games, game)
	}
	return enumerate.SweepMeteor(ctx, games, options)
}

func mainPage(examples []*enumerate.MeteorOdds, deals *enumerate.DealOdds) reports.Page {
	var data tablesData
	cards := block.Table{Columns: []engine.Message{engine.Say("Card"), engine.Say("Payout rate"), engine.Say("All-clear rate"), engine.Say("Mean longest chain")}}
	var sheets block.Links
	for i, name := range meteor.Examples() {
		odds := examples[i]
		data.Cards = append(data.Cards, exampleCardData{name, odds.PayoutRate, odds.Clear})
		cards.Add(block.Text(name), block.Percent(odds.PayoutRate, 2), block.Percent(odds.Clear, 4), block.Number(odds.MeanChain, 2))
		sheets = append(sheets, sheet.LinkTo("meteor-"+name, engine.Say("Odds sheet: %s", name)))
	}
	page := reports.NewPage(engine.Say("Meteor Bomber"), &data)
	page.Add(block.Heading(engine.Say("Example cards (exact)")),
		block.Paragraph(engine.Say("Each card was counted over all %s ordered draws. They were dealt at random, and are not from a real machine.", block.Count(examples[0].Draws))),
		cards, sheets, block.Command("lotta odds meteor example:standard"))
	page.Add(patterns(deals, &data)...)
	page.Add(block.Heading(engine.Say("Rules and assumptions")),
		block.Paragraph(engine.Say("Eight balls from 25 pockets act in batches of 3+2+1+1+1. A bomb removes the 3×3 square around it, a meteor its diagonal downwards, and two neighbouring blocks of one colour match. An open chest pays its columns' odds, once more for each meteor hit, and an all-clear adds 50 or more.")),
		block.Paragraph(engine.Say("A standard deal puts the 25 numbers on random cells, arms each with a chance of 8%%, mixes bombs and the two meteors 2:1:1, and merges one or two borders between chests.")),
		block.Paragraph(engine.Say("Several of these rules were chosen to fit the published figures above, so the agreement is a fit and not an independent test. None was checked on a real machine.")),
		block.Note(engine.Say("The published figures are from monnpare.blogspot.com (April and May 2022): 1,000,000 sampled games, with a standard error of about 1.1 points for each pattern.")),
		sheet.Credit("monnpare.blogspot.com"))
	return page
}

func patterns(deals *enumerate.DealOdds, data *tablesData) []block.Block {
	data.Seed, data.Deals = deals.Sampling.Seed, dealRateData{Trials: deals.Sampling.Trials, PayoutRate: sheet.Steady(deals.PayoutRate, 2), Published: publishedPayoutRate}
	table := block.Table{Columns: []engine.Message{engine.Say("Borders"), engine.Say("Chests"), engine.Say("Payout rate (sampled)"), engine.Say("Published")}}
	for _, p := range deals.Patterns {
		borders := mergedBorders(p.Chests)
		row := dealRateData{borders, p.Chests.Widths(), p.Trials, sheet.Steady(p.PayoutRate, 2), publishedPatterns[borders]}
		data.Patterns = append(data.Patterns, row)
		table.Add(block.Text(borders), block.Text(p.Chests.String()), row.PayoutRate.Shown(), sheet.Published(row.Published))
	}
	return []block.Block{
		block.Heading(engine.Say("The 21 chest patterns (sampled)")),
		block.Paragraph(engine.Say("The payout rate with a fresh standard deal in every game.")),
		block.Figures{
			{Name: engine.Say("Payout rate (sampled)"), Value: data.Deals.PayoutRate.Shown(), Lead: true},
			{Name: engine.Say("Published"), Value: block.Percent(block.Float(publishedPayoutRate), 2)},
		},
		table,
		block.Note(engine.Say("Borders are those that are merged, counted from the left: 13 joins columns 1 and 2, and 3 and 4.")),
		sheet.SamplingNote(deals.Sampling),
		block.Command(fmt.Sprintf("lotta simulate meteor random --trials %d --seed %d", deals.Sampling.Trials, deals.Sampling.Seed)),
	}
}

// UserTables returns a user's cards as pages of the reference tables: their sweep, which
// leads to the odds sheet of each. There are none without cards.
func UserTables(rows []Row) []reports.NamedPage {
	if len(rows) == 0 {
		return nil
	}
	const name = "cards"
	main := reports.NamedPage{Name: name, Page: Sweep(rows, View{}), Summary: engine.Say("The cards of this site's author, side by side, and the odds sheet of each.")}
	var pages []reports.NamedPage
	var links block.Links
	for i, row := range rows {
		if row.Err != nil {
			continue
		}
		card := reports.NamedPage{Name: fmt.Sprintf("card-%d", i+1), Page: Odds(row.Odds, View{Detail: true})}
		card.Add(block.Heading(engine.Say("Card file")), block.Verbatim(row.Odds.Game.Card().String()),
			block.Command("lotta odds meteor card.txt --detail"), block.Links{sheet.LinkTo(name, main.Title)})
		pages, links = append(pages, card), append(links, sheet.LinkTo(card.Name, engine.Say("Odds sheet: %s", row.File)))
	}
	if len(links) > 0 {
		main.Add(links)
	}
	return append([]reports.NamedPage{main}, pages...)
}
