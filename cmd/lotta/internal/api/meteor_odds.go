package api

import (
	"context"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	meteorsheets "github.com/lottaodds/lotta/reports/meteor"
)

// isQuick reports whether so few balls are to come that a count is quick.
func isQuick(game meteor.Game) bool { return game.Batches().Balls()-len(game.Balls()) <= 5 }

// The games that an estimate plays.
var (
	meteorSampling  = enumerate.Sampling{Trials: 100_000, Seed: 1}
	readingSampling = enumerate.Sampling{Trials: 30_000, Seed: 1} // of each of twelve
)

// solverOf returns the solver that counts by walking a game's draws.
func solverOf(game meteor.Game, estimate, count task) solver {
	position, _ := game.Position()
	return solver{estimate, count, isQuick(game), position.Key()}
}

func (c *meteorCard) solvers(x *exchange, q oddsQuestion) ([]solver, error) {
	game, err := meteor.NewGame(c.Card, nil)
	if err != nil {
		return nil, input.From("card", err)
	}
	if game, err = game.Draw(q.Balls...); err != nil {
		return nil, input.From("balls", err)
	}
	if c.cells.beforeBet() {
		return []solver{c.beforeBet(x, game)}, nil
	}
	estimate := estimator(x, enumerate.MeteorQuestion{Game: game}, meteorSampling, meteorsheets.Sample)
	solvers := []solver{solverOf(game, estimate, func(ctx context.Context, options enumerate.Options) (oddsLine, error) {
		return countMeteor(ctx, x, game, q.Detail, options)
	})}
	if q.Map && game.Due() > 0 {
		solvers = append(solvers, mapSolver(x, game))
	}
	if q.Changes && game.Due() > 0 {
		solvers = append(solvers, changesSolver(x, game))
	}
	return solvers, nil
}

// beforeBet returns the solver that deals the kinds that are unknown, and the armed numbers.
func (c *meteorCard) beforeBet(x *exchange, game meteor.Game) solver {
	q := enumerate.BeforeBetQuestion{Game: game, Deal: meteor.StandardDeal()}
	for _, cell := range c.cells {
		if cell.Kind != 0 {
			q.Known = append(q.Known, int(cell.Number))
		}
	}
	return solver{estimate: estimator(x, q, meteorSampling, meteorsheets.BeforeBet)}
}

func countMeteor(ctx context.Context, x *exchange, game meteor.Game, detail bool, options enumerate.Options) (oddsLine, error) {
	odds, err := enumerate.Meteor(ctx, game, options)
	if err != nil {
		return oddsLine{}, err
	}
	page := meteorsheets.Odds(odds, meteorsheets.View{Detail: detail})
	if detail {
		rates, err := study.SampleReadings(ctx, game, readingSampling, options)
		if err != nil {
			return oddsLine{}, err
		}
		page = meteorsheets.WithReadings(page, rates)
	}
	line := oddsLine{Stage: "exact", report: x.render(page)}
	if game.Due() == 0 {
		line.Report = x.render(meteorsheets.Play(game)).Report // one picture cannot show the game's steps
	} else if line.Top = odds.TopDraw; len(odds.ClearDraws) > 0 {
		line.Clear = odds.ClearDraws[0]
	}
	return line, nil
}
