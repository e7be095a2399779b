package enumerate

import (
	"cmp"
	"context"
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/balloon"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/balloon"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A BalloonQuestion is a game of Bingo Balloon, as a [Question].
type BalloonQuestion struct{ balloon.Game }

// BalloonOdds are the odds of Bingo Balloon with best play, exact or sampled.
type BalloonOdds struct {
	Question BalloonQuestion
	Sampling Sampling // zero when the odds are exact

	PayoutRate Figure

	// With five cells hit, exact odds have up to ten placings, the best first. If the
	// question places some FREEs, Own is the best placing that has them.
	Placings []BalloonPlacing
	Own      *BalloonPlacing

	// A sample keeps these for a check.
	player *solver.Player
	pays   sample.Counts[int64]
}

// A BalloonPlacing is the cells of all the FREEs. Any cell that is hit would do as well as another.
type BalloonPlacing struct {
	Cells      []int  `json:"cells"`
	PayoutRate Figure `json:"payout_rate"`
	GivesUp    Figure `json:"gives_up"` // the best placing's rate, less this one's
}

func (*BalloonOdds) isOdds() {}

const listedPlacings = 10

// Balloon returns the exact odds of a game. Best play before the fifth hit takes
// about a second to find, and is then kept in memory for all cards.
func Balloon(ctx context.Context, q BalloonQuestion, options Options) (*BalloonOdds, error) {
	if err := cmp.Or(q.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	if len(q.Hit) == balloon.PlaceAfter {
		return q.advise(), nil
	}
	player, err := solver.NewPlayer(ctx, options.threads(), q.Game)
	if err != nil {
		return nil, err
	}
	return &BalloonOdds{Question: q, PayoutRate: balloonRate(player.Total())}, nil
}

func balloonRate(pay, games int64) Figure {
	return figure.Ratio(uint64(pay), uint64(games)*balloon.Bet)
}

// advise returns the odds of a game with five hits.
func (q BalloonQuestion) advise() *BalloonOdds {
	all := solver.Placings(q.Game, nil)
	rated := func(p solver.Placing) BalloonPlacing {
		return BalloonPlacing{p.Cells, balloonRate(p.Pay, solver.Endings), balloonRate(all[0].Pay-p.Pay, solver.Endings)}
	}
	odds := &BalloonOdds{Question: q, PayoutRate: rated(all[0]).PayoutRate}
	for _, placing := range all[:min(len(all), listedPlacings)] {
		odds.Placings = append(odds.Placings, rated(placing))
	}
	if len(q.Place) > 0 {
		odds.Own = new(rated(solver.Placings(q.Game, q.Place)[0]))
	}
	return odds
}

func (q BalloonQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	if err := q.Validate(); err != nil {
		return nil, err
	}
	player, err := solver.NewPlayer(ctx, options.threads(), q.Game)
	if err != nil {
		return nil, err
	}
	pays, err := player.Sample(ctx, sampling.plan(options))
	if err != nil {
		return nil, err
	}
	return &BalloonOdds{Question: q, Sampling: sampling, PayoutRate: sample.Mean(pays, solver.MaxPay, balloon.Bet), player: player, pays: pays}, nil
}

func (q BalloonQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	return solveAndCompare(ctx, q, Balloon, sampling, options)
}

func (o *BalloonOdds) compare(sampled *BalloonOdds) *Check {
	check, pays := &Check{Odds: o, Sampling: sampled.Sampling}, sampled.player.Pays()
	check.compareMean(Comparison{Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: o.PayoutRate, Sampled: sampled.PayoutRate}, sample.Masses(pays, balloon.Bet))
	// That tests the sample against the pays counted game by game, which vouch for the rate only if it is their mean.
	if sample.ExactMean(pays, balloon.Bet).Fraction().Cmp(o.PayoutRate.Fraction()) != 0 {
		check.Comparisons[0].PValue = 0
	}
	for _, times := range []int64{1, 2, 5, 10, 30, 100} {
		reached := func(pay int64) bool { return pay >= times*balloon.Bet }
		check.compareRate(fmt.Sprint("at_least.", times), engine.Say("Pays %d× or more", times), figure.Ratio(pays.Where(reached), pays.Total()), sampled.pays.Where(reached))
	}
	return check
}
