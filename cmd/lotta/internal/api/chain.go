package api

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	chainsheets "github.com/lottaodds/lotta/reports/chain"
)

// Chain Bomber's estimate plays fewer games than Meteor Bomber's, as its engine is the plain one.
var chainSampling = enumerate.Sampling{Trials: 20_000, Seed: 1}

var chainShape = shape{
	columns: chain.Columns,
	faults:  func(grid meteor.Grid) []meteor.Fault { return chain.NewCard(grid).Faults() },
	card: func(d *draft) (card, error) {
		grid, _ := d.Cells.grid()
		c := &chainCard{chain.NewCard(grid)}
		c.Title = d.Title
		err := d.applySettings(c, "odds", "all-clear", "bombs", "red", "blue", "rainbow")
		sound := c.Card
		sound.Grid = meteor.Grid{{{Colour: meteor.Red}}} // so that only the bombs can be at fault
		return c, cmp.Or(err, input.From("bombs", sound.Validate()))
	},
	parse: func(file []byte) (draft, []engine.Message, error) {
		c, warnings, err := chain.Parse(file)
		return chainDraft(c), warnings, err
	},
	salvage: func(file []byte) (draft, meteor.Marks, int) {
		c, unread, skipped := chain.Salvage(file)
		return chainDraft(c), unread, skipped
	},
	deal: func(random *rand.Rand) draft { return chainDraft(chain.NewCard(chain.Deal(random))) },
	example: func() draft {
		c, _ := chain.Example("standard") // it is built in
		return chainDraft(c)
	},
}

// chainDraft leaves out the kinds, which the game lacks, and shows the odds of each column as a chest of its own.
func chainDraft(c chain.Card) draft {
	all := cellsOf(c.Grid, chain.Columns)
	for i := range all {
		all[i].Kind = 0
	}
	return draft{Title: c.Title, Cells: all, Chests: slices.Repeat([]int{1}, chain.Columns), Settings: maps.Collect(c.Changes())}
}

type chainCard struct{ chain.Card }

func (c *chainCard) chests() []chest { return chestsOf(new(c.Meteor()), meteor.Outcome{}) }

func (c *chainCard) solvers(x *exchange, _ oddsQuestion) ([]solver, error) {
	if err := c.Validate(); err != nil {
		return nil, input.From("card", err)
	}
	q := enumerate.ChainQuestion{Card: c.Card}
	estimate := estimator(x, q, chainSampling, chainsheets.Odds)
	if !c.AllBlack() {
		return []solver{{estimate: estimate}}, nil
	}
	game, err := meteor.NewGame(c.Meteor(), nil)
	if err != nil {
		return nil, err
	}
	return []solver{solverOf(game, estimate, func(ctx context.Context, options enumerate.Options) (oddsLine, error) {
		return countChain(ctx, x, q, options)
	})}, nil
}

// countChain keeps the estimate's payout rate beside the exact figures, which know no odds-ups.
func countChain(ctx context.Context, x *exchange, q enumerate.ChainQuestion, options enumerate.Options) (oddsLine, error) {
	odds, err := enumerate.Chain(ctx, q, options)
	if err != nil {
		return oddsLine{}, err
	}
	options.Progress = nil
	sample, err := enumerate.Simulate(ctx, q, chainSampling, options)
	if err != nil {
		return oddsLine{}, err
	}
	odds.PayoutRate = sample.(*enumerate.ChainOdds).PayoutRate
	return oddsLine{Stage: "exact", report: x.render(chainsheets.Odds(odds))}, nil
}
