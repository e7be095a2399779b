package sunshine

import (
	"context"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/sunshine"
	"github.com/lottaodds/lotta/reports/wonder"
)

// example has nine doubles, which makes it one of the quickest to count.
var example = sunshine.Layout{0, 2, 2, 0, 2, 0, 2, 2, 0, 2, 0, 2, 2, 0, 2, 0}

// exampleMemory is the least in which the example can be counted, and a little over the least that a user may allow.
const exampleMemory = 144 << 20

func tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	shuffled, err := sampleBoards(ctx, options, 4, 5, 6, 7, 8, 9)
	if err != nil {
		return nil, err
	}
	options.Memory = exampleMemory // so that no setting leaves the tables without it
	exact, err := enumerate.Sunshine(ctx, enumerate.SunshineQuestion{Layout: example, Rules: sunshine.Rules{Games: engine.Games}}, options)
	if err != nil {
		return nil, err
	}
	return sheets.Tables(shuffled, exact), nil
}

// Ranking solves the game's part in the ranking of the Wonder Chances.
func Ranking(ctx context.Context, options enumerate.Options) (wonder.Section, error) {
	shuffled, err := sampleBoards(ctx, options, sunshine.MinDoubles, sunshine.MaxDoubles)
	if err != nil {
		return wonder.Section{}, err
	}
	return sheets.Ranking(shuffled), nil
}

// sampleBoards samples shuffled boards with each number of doubles.
func sampleBoards(ctx context.Context, options enumerate.Options, doubles ...int) (sampled []*enumerate.SunshineOdds, err error) {
	options.Progress = nil // each is too short for it
	for _, n := range doubles {
		question := enumerate.SunshineQuestion{Shuffled: n, Rules: sunshine.Rules{Games: engine.Games}}
		odds, err := enumerate.Simulate(ctx, question, enumerate.Sampling{Trials: 100_000, Seed: 1}, options)
		if err != nil {
			return nil, err
		}
		sampled = append(sampled, odds.(*enumerate.SunshineOdds))
	}
	return sampled, nil
}
