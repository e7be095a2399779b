package chain

import (
	"context"
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// The players' rough figures.
const (
	publishedPayoutRate = .8
	publishedClear      = .0005
)

// longestListed is the last chain in the tables. The sample has too few of any longer.
const longestListed = 12

var tableSampling = enumerate.Sampling{Trials: 200_000, Seed: 1}

type tablesData struct {
	sheet.Method
	Model      bool             `json:"model"`
	PayoutRate sheet.SteadyRate `json:"payout_rate"`
	BaseRate   sheet.SteadyRate `json:"base_rate"`
	Clear      sheet.SteadyRate `json:"clear"`
	AnyColumn  sheet.SteadyRate `json:"any_column"`
	Chains     []chainRateData  `json:"chains"`

	PublishedPayoutRate float64 `json:"published_payout_rate"`
	PublishedClear      float64 `json:"published_clear"`
}

type chainRateData struct {
	Chain   int              `json:"chain"`
	AtLeast sheet.SteadyRate `json:"at_least"`
}

// Tables samples fresh deals.
func Tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	odds, err := enumerate.Simulate(ctx, enumerate.ChainQuestion{Card: chain.NewCard(meteor.Grid{}), Dealt: true}, tableSampling, options)
	if err != nil {
		return nil, err
	}
	return []reports.NamedPage{{
		Name: "chain", Page: tablesPage(odds.(*enumerate.ChainOdds)),
		Summary: engine.Say("A model's payout rate beside the published one, and the chance of each length of chain."),
	}}, nil
}

func tablesPage(odds *enumerate.ChainOdds) reports.Page {
	data := tablesData{
		Method: sheet.MethodOf("chain", odds.Sampling), Model: true,
		PayoutRate: sheet.Steady(*odds.PayoutRate, 1), BaseRate: sheet.Steady(odds.BaseRate, 1),
		Clear: sheet.Steady(odds.Clear, 3), AnyColumn: sheet.Steady(odds.AnyColumn, 1),
		PublishedPayoutRate: publishedPayoutRate, PublishedClear: publishedClear,
	}
	about := func(rate float64, decimals int) block.Value {
		value := block.Percent(block.Float(rate), decimals)
		return value.As(engine.Say("about %s", value))
	}
	rates := block.Table{Columns: []engine.Message{engine.Say("Figure"), engine.Say("Model (sampled)"), engine.Say("Published")}}
	rates.Add(block.Words(engine.Say("Payout rate")), data.PayoutRate.Shown(), about(publishedPayoutRate, 0))
	rates.Add(block.Words(engine.Say("Base rate")), data.BaseRate.Shown(), block.Value{})
	rates.Add(block.Words(engine.Say("All-clear rate")), data.Clear.Shown(), about(publishedClear, 2))
	rates.Add(block.Words(engine.Say("Some column won")), data.AnyColumn.Shown(), block.Value{})

	lengths := block.Table{Columns: []engine.Message{engine.Say("Chain"), engine.Say("Or longer")}}
	for length := 2; length <= longestListed; length++ {
		_, atLeast := odds.Longest(length)
		row := chainRateData{length, sheet.Steady(atLeast, 3)}
		data.Chains = append(data.Chains, row)
		lengths.AddBar(atLeast.Value(), block.Count(length), row.AtLeast.Shown())
	}
	return reports.NewPage(engine.Say("Chain Bomber (a model)"), data,
		block.Paragraph(engine.Say("This is a model. Little is known of the real game, and no rule was checked on a machine.")),
		block.Heading(engine.Say("Fresh deals (sampled)")), rates,
		block.Heading(engine.Say("Longest chain")),
		block.Paragraph(engine.Say("The game awards a title for a chain of %d. We found no published rate for it.", titleChain)), lengths,
		sheet.SamplingNote(odds.Sampling),
		block.Command(fmt.Sprintf("lotta simulate chain random --trials %d --seed %d", odds.Sampling.Trials, odds.Sampling.Seed)),
		block.Heading(engine.Say("Rules and assumptions")),
		block.Paragraph(engine.Say("Six columns of nine blocks fall and match as in Meteor Bomber. A black bomb removes its four neighbours. An emptied column pays its odds, once more for each odds-up, and an all-clear adds 50. A chain of 5 gives one odds-up, and each further link another.")),
		block.Paragraph(sheet.Sentences(
			engine.Say("A deal has one bomb in the lowest four rows, and the other numbers anywhere."),
			engine.Say("A game's first odds-up is assumed to go to one of the middle four columns, and the rest to one edge."),
			engine.Say("Every bomb is taken to be black, as the shapes and rates of the others are not known."))),
		block.Note(engine.Say("The published figures are players' rough ones, and an older, small sample paid about 70%%. The black bomb's shape was chosen to fit them, so the agreement is no independent test.")),
		sheet.Credit("monnpare.blogspot.com", "zisakuanimarotta.blogspot.com", "note.mu/fruitninja905/n/nfa76002f2979", "github.com/kurageBEAM/animalotta-title-atlas"),
	)
}
