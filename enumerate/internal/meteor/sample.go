package meteor

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// SamplePlain plays a game to its end with the plain engine, which shares no move with the walk.
func SamplePlain(ctx context.Context, plan sample.Plan, game meteor.Game) (Trials, error) {
	drawn, balls := game.Balls(), game.Batches().Balls()
	counts, err := sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) trial {
		end, _ := game.Draw(engine.RestOfDraw(random, balls, drawn)...) // they are in the wheel, and due
		return trialOf(end.Outcome(), end.Payout())
	}))
	return Trials{counts, game.Card()}, err
}

// Sample plays a game to its end with the kernel.
func Sample(ctx context.Context, plan sample.Plan, game meteor.Game) (Trials, error) {
	counts, err := sample.Count(ctx, plan, func() sample.Player[trial] {
		player := newPlayer()
		return func(random *rand.Rand, trials int, counts sample.Counts[trial]) {
			play(player, random, game, trials, func(_ int, outcome meteor.Outcome, payout meteor.Multiple) { counts[trialOf(outcome, payout)]++ })
		}
	})
	return Trials{counts, game.Card()}, err
}

// play plays a game to its end a number of times.
func play(player *kernel.Player, random *rand.Rand, game meteor.Game, trials int, yield func(trial int, outcome meteor.Outcome, payout meteor.Multiple)) {
	card := game.Card()
	position, mirrored := game.Position()
	player.Play(random, slices.Repeat([]*meteor.Position{&position}, trials), func(trial int, outcome meteor.Outcome) {
		if mirrored {
			mirror(&outcome, card.Chests)
		}
		yield(trial, outcome, card.Payout(outcome))
	})
}

// SampleDealt plays games like the model with the kernel, each on a board and chests from deal.
func SampleDealt(ctx context.Context, plan sample.Plan, model meteor.Game, deal func(*rand.Rand) (meteor.Board, meteor.Chests)) (Trials, error) {
	const cardsAtOnce = 512 // enough to fill the kernel, and few enough to stay in cache
	start, _ := model.Position()
	counts, err := sample.Count(ctx, plan, func() sample.Player[trial] {
		player, card := newPlayer(), model.Card()
		positions := make([]*meteor.Position, cardsAtOnce)
		for i := range positions {
			positions[i] = new(start)
		}
		return func(random *rand.Rand, trials int, counts sample.Counts[trial]) {
			for ; trials > 0; trials -= cardsAtOnce {
				dealt := positions[:min(trials, cardsAtOnce)]
				for _, position := range dealt {
					position.Board, position.Chests = deal(random)
				}
				player.Play(random, dealt, func(game int, outcome meteor.Outcome) {
					card.Chests = dealt[game].Chests
					t := trialOf(outcome, card.Payout(outcome))
					t.group = bordersOf(card.Chests)
					counts[t]++
				})
			}
		}
	})
	return Trials{counts, model.Card()}, err
}

func newPlayer() *kernel.Player { return kernel.NewPlayer(kernel.Backends()[0]) }
