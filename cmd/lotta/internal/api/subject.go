package api

import (
	"context"

	chainsheets "github.com/lottaodds/lotta/reports/chain"
	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
)

// The games that an estimate plays. Chain Bomber has fewer, as its engine is the plain one.
var (
	meteorSampling  = enumerate.Sampling{Trials: 100_000, Seed: 1}
	readingSampling = enumerate.Sampling{Trials: 30_000, Seed: 1} // of each of twelve
	chainSampling   = enumerate.Sampling{Trials: 20_000, Seed: 1}
)

// A subject is a position whose odds are asked, in either of the editor's games.
type subject struct {
	game     meteor.Game // what the count walks
	estimate func(context.Context, enumerate.Options) (reports.Page, error)
	count    func(context.Context, enumerate.Options) (oddsLine, error) // nil if the odds can only be sampled
}

// A reporter makes the line of a stage that has a report.
type reporter func(stage string, page reports.Page) oddsLine

// reporter returns the one whose pictures state doubts about the cards.
func (x *exchange) reporter(doubts []engine.Message) reporter {
	return func(stage string, page reports.Page) oddsLine {
		return oddsLine{Stage: stage, Report: x.html(page), Picture: x.picture(page, doubts)}
	}
}

func (q *oddsQuestion) subject(report reporter) (subject, error) {
	c, err := q.Card.finished()
	if err != nil {
		return subject{}, err
	}
	if own, ok := c.(*chain.Card); ok {
		return chainSubject(report, enumerate.ChainQuestion{Card: *own})
	}
	game, err := q.game()
	if err == nil && q.BeforeBet {
		return beforeBetSubject(game)
	}
	return meteorSubject(report, game, q.Readings), err
}

func beforeBetSubject(game meteor.Game) (subject, error) {
	untitled := *game.Card()
	untitled.Title = "" // so that a refusal's line is the board's row
	_, _, err := meteor.ParseBeforeBet([]byte(untitled.String()))
	return subject{game: game, estimate: func(ctx context.Context, options enumerate.Options) (reports.Page, error) {
		sample, err := enumerate.Simulate(ctx, enumerate.BeforeBetQuestion{Game: game, Deal: meteor.StandardDeal()}, meteorSampling, options)
		if err != nil {
			return reports.Page{}, err
		}
		return meteorsheets.BeforeBet(sample.(*enumerate.BeforeBetOdds)), nil
	}}, err
}

func meteorSubject(report reporter, game meteor.Game, readings bool) subject {
	estimate := func(ctx context.Context, options enumerate.Options) (reports.Page, error) {
		sample, err := enumerate.Simulate(ctx, enumerate.MeteorQuestion{Game: game}, meteorSampling, options)
		if err != nil {
			return reports.Page{}, err
		}
		return meteorsheets.Sample(sample.(*enumerate.MeteorOdds)), nil
	}
	return subject{game, estimate, func(ctx context.Context, options enumerate.Options) (oddsLine, error) {
		odds, err := enumerate.Meteor(ctx, game, options)
		if err != nil {
			return oddsLine{}, err
		}
		page := meteorsheets.Odds(odds, meteorsheets.View{})
		if readings {
			rates, err := study.SampleReadings(ctx, game, readingSampling, options)
			if err != nil {
				return oddsLine{}, err
			}
			page = meteorsheets.WithReadings(odds, meteorsheets.View{}, rates)
		}
		line := report("exact", page)
		if line.Top = odds.TopDraw; len(odds.ClearDraws) > 0 {
			line.Clear = odds.ClearDraws[0]
		}
		return line, nil
	}}
}

func chainSubject(report reporter, q enumerate.ChainQuestion) (s subject, err error) {
	if err := q.Card.Validate(); err != nil {
		return s, input.From("card", err)
	}
	s.estimate = func(ctx context.Context, options enumerate.Options) (reports.Page, error) {
		sample, err := enumerate.Simulate(ctx, q, chainSampling, options)
		if err != nil {
			return reports.Page{}, err
		}
		return chainsheets.Odds(sample.(*enumerate.ChainOdds)), nil
	}
	if q.Card.AllBlack() {
		s.count = func(ctx context.Context, options enumerate.Options) (oddsLine, error) {
			return countChain(ctx, report, q, options)
		}
	}
	s.game, err = meteor.NewGame(q.Card.Meteor(), nil)
	return s, err
}

// countChain keeps the estimate's payout rate beside the exact figures, which know no odds-ups.
func countChain(ctx context.Context, report reporter, q enumerate.ChainQuestion, options enumerate.Options) (oddsLine, error) {
	odds, err := enumerate.Chain(ctx, q, options)
	if err != nil {
		return oddsLine{}, err
	}
	options.Progress = nil
	sample, err := enumerate.Simulate(ctx, q, chainSampling, options)
	if err != nil {
		return oddsLine{}, err
	}
	odds.PayoutRate = sample.(*enumerate.ChainOdds).PayoutRate
	return report("exact", chainsheets.Odds(odds)), nil
}
