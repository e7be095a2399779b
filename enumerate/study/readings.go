package study

import (
	"context"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

// A Reading is one way to take the rules that no real game has settled.
type Reading struct {
	meteor.Rules
	Batches engine.Batches
}

// A Replay is what a recorded draw pays under a reading.
type Replay struct {
	Reading
	Payout meteor.Multiple
}

// A ReadingRate is a game's sampled payout rate under a reading.
type ReadingRate struct {
	Reading
	PayoutRate enumerate.Figure
}

// underEachReading returns game, and then the same card and balls with every other blast
// and path of a meteor, both in its batches and in the other way: one by one, or as in a real game.
func underEachReading(game meteor.Game) []meteor.Game {
	own := game.Batches()
	ways := []engine.Batches{own}
	if singly := slices.Repeat(engine.Batches{1}, own.Balls()); len(own) < len(singly) {
		ways = append(ways, singly)
	} else if len(own) == engine.Balls {
		ways = append(ways, realBatches)
	}
	games, card := []meteor.Game{game}, *game.Card()
	for i, batches := range ways {
		for _, card.Rules.Blast = range []meteor.Blast{meteor.Square, meteor.Cross} {
			for _, card.Rules.Flight = range []meteor.Flight{meteor.Down, meteor.Through, meteor.Bounce} {
				if i > 0 || card.Rules != game.Card().Rules {
					// What is valid under one reading is valid under all.
					other, _ := meteor.NewGame(card, batches)
					other, _ = other.Draw(game.Balls()...)
					games = append(games, other)
				}
			}
		}
	}
	return games
}

func readingOf(game meteor.Game) Reading { return Reading{game.Card().Rules, game.Batches()} }

// replays plays a game's valid record under each reading, if it has a win to test them by.
func replays(game meteor.Game) (all []Replay) {
	record := game.Card().Record
	if record.Won() == nil {
		return nil
	}
	for _, g := range underEachReading(game) {
		played, _ := g.Draw(record.Balls()...)
		all = append(all, Replay{readingOf(g), played.Payout()})
	}
	return all
}

// SampleReadings samples a game's payout rate under each reading of the rules, its own first.
func SampleReadings(ctx context.Context, game meteor.Game, sampling enumerate.Sampling, options enumerate.Options) (rates []ReadingRate, err error) {
	for _, g := range underEachReading(game) {
		rate, err := sampleRate(ctx, g, sampling.Trials, sampling.Seed, options.Threads)
		if err != nil {
			return nil, err
		}
		rates = append(rates, ReadingRate{readingOf(g), rate})
	}
	return rates, nil
}
