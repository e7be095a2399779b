package study

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// runSoFar is what a run's finished games have played and paid.
type runSoFar struct {
	cards int
	paid  meteor.Multiple
}

// A cardSource supplies one of the next game's cards. It is safe for concurrent use.
type cardSource func(random *rand.Rand, past runSoFar, card int) *meteor.Card

func (b Bankroll) cardSource(ctx context.Context, options enumerate.Options) (cardSource, error) {
	// No run has this stream.
	cards, random := b.Given, sample.Stream(b.Seed, MaxRuns)
	if len(cards) == 0 {
		dealer, err := meteor.NewDealer(b.Deal)
		if err != nil {
			return nil, err
		}
		if b.Target == nil {
			return func(random *rand.Rand, _ runSoFar, _ int) *meteor.Card { return new(dealer.Card(random)) }, nil
		}
		cards = make([]meteor.Card, stockCards)
		for i := range cards {
			cards[i] = dealer.Card(random)
		}
	}
	games := make([]meteor.Game, len(cards))
	for i, card := range cards {
		var err error
		if games[i], err = meteor.NewGame(card, nil); err != nil {
			return nil, err
		}
	}
	if b.Target == nil {
		return func(_ *rand.Rand, past runSoFar, card int) *meteor.Card {
			return &cards[(past.cards+card)%len(cards)]
		}, nil
	}
	target, _ := b.Target.Float64()
	s := stock{cards: cards, games: games, target: basisPoints(target)}
	if err := s.rate(ctx, random.Uint64(), options); err != nil {
		return nil, err
	}
	return s.choose, s.checkReach()
}

// The model of payout control.
const (
	stockCards  = 1000      // dealt and rated once, for all the runs
	stockTrials = 2_000_000 // shared among the stock's cards
	stockLooks  = 32        // cards drawn from the stock for each one that is played
	catchUp     = 200       // cards over which a run aims to make up its gap from the target
)

// A stock holds cards with their sampled payout rates. Rates are in basis
// points, so that no rounding of a float can change a choice.
type stock struct {
	cards  []meteor.Card
	games  []meteor.Game // on each card
	rates  []int64
	target int64
}

const pointsInABet = 10_000

func basisPoints(rate float64) int64 { return int64(math.Round(rate * pointsInABet)) }

func (s *stock) rate(ctx context.Context, seed uint64, options enumerate.Options) error {
	s.rates = make([]int64, len(s.games))
	advance := sample.Meter(options.Progress, int64(len(s.games)))
	trials := int64(stockTrials / min(max(len(s.games), 100), stockCards))
	return pool.Run(ctx, options.Threads, len(s.games), func(_, i int) error {
		rate, err := sampleRate(ctx, s.games[i], trials, seed+uint64(i), 1)
		s.rates[i] = basisPoints(rate.Value())
		advance(1)
		return err
	})
}

// checkReach refuses a target beyond what the best and the worst of a few looks usually pay.
func (s *stock) checkReach() error {
	rates := slices.Sorted(slices.Values(s.rates))
	rare := len(rates) / stockLooks
	if low, high := rates[rare], rates[len(rates)-1-rare]; s.target < low || s.target > high {
		return engine.Errorf("the target is out of reach: these cards can hold a rate from about %.1f%% to %.1f%%", float64(low)/100, float64(high)/100).
			WithHint("give a target in that range, or other cards")
	}
	return nil
}

// choose aims above the target when the run has paid too little, and below it
// when too much. That also corrects whatever the quick rates got wrong.
func (s *stock) choose(random *rand.Rand, past runSoFar, _ int) *meteor.Card {
	owed := s.target*int64(past.cards) - int64(past.paid)*(pointsInABet/int64(meteor.Bet))
	aim := s.target + owed/catchUp
	best, least := 0, int64(math.MaxInt64)
	for range stockLooks {
		i := random.IntN(len(s.games))
		if miss := max(s.rates[i]-aim, aim-s.rates[i]); miss < least {
			best, least = i, miss
		}
	}
	return &s.cards[best]
}
