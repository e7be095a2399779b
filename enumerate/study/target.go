package study

import (
	"context"
	"math"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A search gives up after this much work without a card on target.
const (
	maxScreened = 20_000
	maxSolved   = 25
)

// An outOfReachError says that a search gave up.
type outOfReachError struct {
	tried   int     // cards since the last one on target
	nearest float64 // the payout rate that came nearest, sampled afresh
}

// Message words the error.
func (e *outOfReachError) Message() engine.Message {
	return engine.Say("the target is out of reach: none of %d cards was within the tolerance, and the nearest pays about %.1f%%. Widen --tolerance, or change the deal with --armed, --mix, --colours or --chests",
		e.tried, 100*e.nearest)
}

func (e *outOfReachError) Error() string { return e.Message().String() }

type targetSearch struct {
	Dealing
	dealer       *meteor.Dealer
	options      enumerate.Options
	dealt, found int

	maxTried      int   // cards to screen for each one found
	lastScreening int64 // trials in the largest sample
}

// next returns the seed's next card that is on target.
func (s *targetSearch) next(ctx context.Context) (DealtCard, error) {
	var nearest screening
	tried, solved := 0, 0
	for ; tried < s.maxTried && solved < maxSolved; tried++ {
		if err := ctx.Err(); err != nil {
			return DealtCard{}, err
		}
		s.report(0)
		s.dealt++
		random := sample.Stream(s.Seed, uint64(s.dealt))
		card := s.dealer.Card(random)
		card.Title = s.Say(engine.Say("dealt card %d of seed %d", s.dealt, s.Seed))
		if s.Target == nil {
			return DealtCard{Card: card}, nil
		}
		screened, err := s.screen(ctx, card, random.Uint64())
		if err != nil {
			return DealtCard{}, err
		}
		if tried == 0 || screened.worstMiss() < nearest.worstMiss() {
			nearest = screened
		}
		if !screened.passed {
			continue
		}
		solved++
		options := s.options
		options.Progress, options.Note = s.report, nil
		odds, err := enumerate.Meteor(ctx, screened.game, options)
		if err != nil {
			return DealtCard{}, err
		}
		if miss := new(big.Rat).Sub(odds.PayoutRate.Fraction(), s.Target); miss.Abs(miss).Cmp(s.Tolerance) <= 0 {
			return DealtCard{card, odds}, nil
		}
	}
	// The sample that made a card the nearest is biased towards the target.
	again, err := sampleRate(ctx, nearest.game, s.lastScreening, s.Seed, s.options.Threads)
	if err != nil {
		return DealtCard{}, err
	}
	return DealtCard{}, &outOfReachError{tried, again.Value()}
}

// Each sample of a card is eight times the last. The first is cheap enough for
// thousands of cards, and the last is still cheaper than an exact answer.
const firstScreening, lastScreening = 512, 512 * 8 * 8 * 8 * 8

// A screening is what sampling says of a card.
type screening struct {
	game         meteor.Game
	miss, margin float64 // from the target, and of the sample
	passed       bool
}

// worstMiss ranks cards by how near the target they surely are.
func (s screening) worstMiss() float64 { return s.miss + s.margin }

// screen samples a card until it is likely to be on target, or unlikely. It may
// drop a card that would have done, as there are always more.
func (s *targetSearch) screen(ctx context.Context, card meteor.Card, seed uint64) (result screening, err error) {
	if result.game, err = meteor.NewGame(card, nil); err != nil {
		return result, err
	}
	target, _ := s.Target.Float64()
	tolerance, _ := s.Tolerance.Float64()
	for trials := int64(firstScreening); ; trials *= 8 {
		rate, err := sampleRate(ctx, result.game, trials, seed, s.options.Threads)
		if err != nil {
			return result, err
		}
		// The interval's upper end allows for an unseen jackpot, which would keep every card in.
		low, _, _ := rate.Interval()
		result.miss, result.margin = math.Abs(rate.Value()-target), rate.Value()-low
		// A card at the very edge would waste an exact answer half the time.
		precise := result.margin <= tolerance || trials == s.lastScreening
		result.passed = precise && result.miss+min(result.margin, tolerance)/2 <= tolerance
		if precise || result.miss > tolerance+result.margin {
			return result, nil
		}
	}
}

// report counts the card in hand as partly found.
func (s *targetSearch) report(share float64) {
	if s.options.Progress != nil {
		s.options.Progress((float64(s.found) + share) / float64(s.Count))
	}
}

// sampleRate samples a payout rate, too briefly to tell of its progress.
func sampleRate(ctx context.Context, game meteor.Game, trials int64, seed uint64, threads int) (enumerate.Figure, error) {
	sampled, err := enumerate.Simulate(ctx, enumerate.MeteorQuestion{Game: game}, enumerate.Sampling{Trials: trials, Seed: seed}, enumerate.Options{Threads: threads})
	if err != nil {
		return enumerate.Figure{}, err
	}
	return sampled.(*enumerate.MeteorOdds).PayoutRate, nil
}
