package study

import (
	"cmp"
	"context"
	"math"
	"math/big"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
)

// Luck sets a result among all that could have been.
type Luck struct {
	Worse enumerate.Figure `json:"worse"` // the chance of a lower payout
	Same  enumerate.Figure `json:"same"`  // and of an equal one
}

// A ReviewedGame is one card with the draw that it met. If it records none, it has only Odds and Bet.
type ReviewedGame struct {
	Draw     int                   // counted from 1, and shared by neighbours with the same balls; 0 for none
	Odds     *enumerate.MeteorOdds // before the first ball
	Payout   meteor.Multiple       // by replay
	Won      meteor.Multiple       // what was really paid: the record's win, or else Payout
	Recorded bool                  // the record has a win
	Bet      int64                 // the record's, or 1 if no game has one
	Luck
	Replays []Replay // under each reading of the rules, the game's own first; only if the record has a win
}

// A Visit is a series of games, reviewed.
type Visit struct {
	Cards      []ReviewedGame   // all of them, in order
	PayoutRate enumerate.Figure // their mean, weighted by the bets

	// The rest is of the cards that record a draw, and is zero if there are none.
	Games    []ReviewedGame
	PaidRate enumerate.Figure // what they really paid, weighted by the bets
	// Luck is that of the sum of all the games. It is sampled if cards share a
	// draw, if the games are too many to multiply out, or if some odds are sampled.
	Luck
	AtMost, AtLeast enumerate.Figure   // the chances of doing as badly or worse, and as well or better
	Sampling        enumerate.Sampling // zero if it is exact
	Draws           int                // fewer than the games if neighbours have the same balls
}

// Review reviews games that have not begun, on cards whose [meteor.Record] has a whole draw or none, and a
// bet if any has. It calls sampling only if the total must be sampled; zero trials leave their number to it.
func Review(ctx context.Context, games []meteor.Game, sampling func() enumerate.Sampling, options enumerate.Options) (*Visit, error) {
	if err := cmp.Or(meteor.CheckBets(games)...); err != nil {
		return nil, err
	}
	for _, game := range games { // a bad record is refused before anything is counted
		if _, err := game.Played(); err != nil && game.Card().Record.Balls() != nil {
			return nil, err
		}
	}
	solved, err := enumerate.SweepMeteor(ctx, games, options)
	if err != nil {
		return nil, err
	}
	return ReviewOdds(ctx, solved, sampling, options)
}

// ReviewOdds reviews the games that [Review] takes, given their odds. Some of those may be sampled, and the totals then are too.
func ReviewOdds(ctx context.Context, solved []*enumerate.MeteorOdds, sampling func() enumerate.Sampling, options enumerate.Options) (*Visit, error) {
	visit, total := &Visit{Cards: make([]ReviewedGame, len(solved)), PayoutRate: MeanRate(solved)}, total{}
	for i, odds := range solved {
		g, record := &visit.Cards[i], odds.Game.Card().Record
		if g.Odds, g.Bet = odds, cmp.Or(record.Bet, 1); record.Balls() == nil {
			continue
		}
		played, err := odds.Game.Played()
		if err != nil {
			return nil, err
		}
		g.Payout, g.Recorded, g.Replays = played.Payout(), record.Won() != nil, replays(odds.Game)
		g.Won = *cmp.Or(record.Won(), &g.Payout)
		g.Luck = luckOf(odds, g.Won)
		total.add(g)
	}
	if total.games == nil {
		return visit, nil
	}
	visit.Games, visit.PaidRate = total.games, figure.Exact(big.NewRat(total.paid, total.bets*int64(meteor.Bet)))
	_, _, estimated := visit.PayoutRate.Interval()
	if visit.Draws = len(total.draws); !estimated && visit.Draws == len(total.games) && total.work() <= maxExactWork {
		return visit, total.count(ctx, visit)
	}
	visit.Sampling = sampling()
	visit.Sampling.Trials = cmp.Or(visit.Sampling.Trials, total.trials())
	return visit, total.sample(ctx, visit, options)
}

// MeanRate returns the mean of some cards' payout rates, weighted by their bets. Sampled
// rates must be independent, as their margins are added in quadrature.
func MeanRate(cards []*enumerate.MeteorOdds) enumerate.Figure {
	var bets int64
	var below, above float64
	worth, estimated := new(big.Rat), false
	for _, odds := range cards {
		bet, rate := cmp.Or(odds.Game.Card().Record.Bet, 1), odds.PayoutRate.Fraction()
		if low, high, sampled := odds.PayoutRate.Interval(); sampled {
			value := odds.PayoutRate.Value()
			rate, estimated = new(big.Rat).SetFloat64(value), true
			below, above = math.Hypot(below, float64(bet)*(value-low)), math.Hypot(above, float64(bet)*(high-value))
		}
		worth.Add(worth, rate.Mul(rate, big.NewRat(bet, 1)))
		bets += bet
	}
	mean := figure.Exact(worth.Quo(worth, big.NewRat(max(bets, 1), 1)))
	if estimated {
		return figure.Sampled(mean.Value(), mean.Value()-below/float64(bets), mean.Value()+above/float64(bets))
	}
	return mean
}

func luckOf(odds *enumerate.MeteorOdds, payout meteor.Multiple) Luck {
	var worse, same uint64
	for _, count := range odds.Payouts {
		if count.Payout < payout {
			worse += count.Draws
		} else if count.Payout == payout {
			same = count.Draws
		}
	}
	return Luck{odds.Chance(worse), odds.Chance(same)}
}
