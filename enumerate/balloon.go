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

	// Before the fifth hit, exact odds have the chance of getting 0, 1, … 4 FREEs, and the payout
	// rate if so. Both are zero for a number that cannot be.
	Frees [balloon.MaxFrees + 1]struct{ Chance, PayoutRate Figure }

	// With five cells hit, exact odds have up to ten placings, the best first. If the
	// question places some FREEs, Own is the best placing that has them.
	Placings []BalloonPlacing
	Own      *BalloonPlacing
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
	odds := &BalloonOdds{Question: q}
	if len(q.Hit) == balloon.PlaceAfter {
		odds.advise()
		return odds, nil
	}
	player, err := q.player(ctx, options)
	if err != nil {
		return nil, err
	}
	tallies, all := player.Count(), solver.Tally{}
	for _, tally := range tallies {
		all.Openings, all.Pay = all.Openings+tally.Openings, all.Pay+tally.Pay
	}
	odds.PayoutRate = balloonRate(all.Pay, all.Openings)
	for frees, tally := range tallies {
		if tally.Openings > 0 {
			odds.Frees[frees].Chance = figure.Ratio(uint64(tally.Openings), uint64(all.Openings))
			odds.Frees[frees].PayoutRate = balloonRate(tally.Pay, tally.Openings)
		}
	}
	return odds, nil
}

func balloonRate(pay, openings int64) Figure {
	return figure.Ratio(uint64(pay), uint64(openings)*solver.Endings*balloon.Bet)
}

// advise fills in the odds of a game with five hits.
func (o *BalloonOdds) advise() {
	game := o.Question.Game
	all := solver.Placings(game, nil)
	rated := func(p solver.Placing) BalloonPlacing {
		return BalloonPlacing{p.Cells, balloonRate(p.Pay, 1), balloonRate(all[0].Pay-p.Pay, 1)}
	}
	for _, placing := range all[:min(len(all), listedPlacings)] {
		o.Placings = append(o.Placings, rated(placing))
	}
	o.PayoutRate = o.Placings[0].PayoutRate
	if len(game.Place) > 0 {
		o.Own = new(rated(solver.Placings(game, game.Place)[0]))
	}
}

func (q BalloonQuestion) player(ctx context.Context, options Options) (*solver.Player, error) {
	if err := q.Validate(); err != nil {
		return nil, err
	}
	return solver.NewPlayer(ctx, options.threads(), q.Game)
}

func (q BalloonQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	player, err := q.player(ctx, options)
	if err != nil {
		return nil, err
	}
	pays, err := player.Sample(ctx, sampling.plan(options))
	if err != nil {
		return nil, err
	}
	return &BalloonOdds{Question: q, Sampling: sampling, PayoutRate: sample.Mean(pays, solver.MaxPay, balloon.Bet)}, nil
}

func (q BalloonQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	exact, err := Balloon(ctx, q, options)
	if err != nil {
		return nil, err
	}
	player, err := q.player(ctx, options)
	if err != nil {
		return nil, err
	}
	sampled, err := player.Sample(ctx, sampling.plan(options))
	if err != nil {
		return nil, err
	}
	check, pays := &Check{Odds: exact, Sampling: sampling}, player.Pays()
	mean := sample.Mean(sampled, solver.MaxPay, balloon.Bet)
	check.compareMean(Comparison{Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: exact.PayoutRate, Sampled: mean}, sample.Masses(pays, balloon.Bet))
	// That tests the sample against the pays counted game by game, which vouch for the rate only if it is their mean.
	if sample.ExactMean(pays, balloon.Bet).Fraction().Cmp(exact.PayoutRate.Fraction()) != 0 {
		check.Comparisons[0].PValue = 0
	}
	for _, times := range []int64{1, 2, 5, 10, 30, 100} {
		reached := func(pay int64) bool { return pay >= times*balloon.Bet }
		check.compareRate(fmt.Sprint("at_least.", times), engine.Say("Pays %d× or more", times), figure.Ratio(pays.Where(reached), pays.Total()), sampled.Where(reached))
	}
	return check, nil
}
