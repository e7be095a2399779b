package study

import (
	"cmp"
	"context"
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
	// draw, or if the games are too many to multiply out.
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
	visit := &Visit{Cards: make([]ReviewedGame, len(games))}
	for i, game := range games {
		g, record := &visit.Cards[i], game.Card().Record
		if g.Bet = cmp.Or(record.Bet, 1); record.Balls() == nil {
			continue
		}
		played, err := game.Played()
		if err != nil {
			return nil, err
		}
		g.Payout, g.Recorded, g.Replays = played.Payout(), record.Won() != nil, replays(game)
		g.Won = *cmp.Or(record.Won(), &g.Payout)
	}
	solved, err := Sweep(ctx, games, options)
	if err != nil || len(games) == 0 {
		return visit, err
	}
	var bets int64
	worth, total := new(big.Rat), total{}
	for i, odds := range solved {
		g := &visit.Cards[i]
		if g.Odds = odds; odds.Game.Card().Record.Balls() != nil {
			g.Luck = luckOf(odds, g.Won)
			total.add(g)
		}
		rate := odds.PayoutRate.Fraction()
		worth.Add(worth, rate.Mul(rate, big.NewRat(g.Bet, 1)))
		bets += g.Bet
	}
	if visit.PayoutRate = figure.Exact(worth.Quo(worth, big.NewRat(bets, 1))); total.games == nil {
		return visit, nil
	}
	visit.Games, visit.PaidRate = total.games, figure.Exact(big.NewRat(total.paid, total.bets*int64(meteor.Bet)))
	if visit.Draws = len(total.draws); visit.Draws == len(total.games) && total.work() <= maxExactWork {
		return visit, total.count(ctx, visit)
	}
	visit.Sampling = sampling()
	visit.Sampling.Trials = cmp.Or(visit.Sampling.Trials, total.trials())
	return visit, total.sample(ctx, visit, options)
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
