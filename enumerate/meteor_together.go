package enumerate

import (
	"context"
	"math"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
)

// A TogetherQuestion asks [Simulate] about games of Meteor Bomber that share one draw, each with the same bet.
type TogetherQuestion struct{ Games []meteor.Game }

// TogetherOdds are the sampled odds of a [TogetherQuestion]. Rates and multiples are of the whole bet.
type TogetherOdds struct {
	Sampling Sampling
	Cards    []*MeteorOdds // of each alone, over the same draws

	PayoutRate    Figure
	AnyWin, Clear Figure // the chances that some card has one
	// OneDraw is how the total varies, and OwnDraws how it would if each card had a draw of its own.
	OneDraw, OwnDraws TogetherSpread

	total *solver.Summary
}

// TogetherSpread says how the total of several cards varies.
type TogetherSpread struct {
	AllLose   Figure  `json:"all_lose"` // the chance that none pays
	Deviation float64 `json:"standard_deviation"`
}

// AtLeastTimes returns the chance that the cards pay bets times the whole bet, or more.
func (o *TogetherOdds) AtLeastTimes(bets int) Figure {
	return o.Sampling.rate(o.total.AtLeast(meteor.Multiple(bets*len(o.Cards)) * meteor.Bet))
}

func (q TogetherQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	if len(q.Games) < 1 || len(q.Games) > meteor.MaxCards {
		return nil, engine.Errorf("a draw takes 1 to %d cards, not %d", meteor.MaxCards, len(q.Games))
	}
	for _, game := range q.Games {
		if !slices.Equal(game.Batches(), q.Games[0].Batches()) || !slices.Equal(game.Balls(), q.Games[0].Balls()) {
			return nil, engine.Errorf("cards on one draw need the same batches and balls")
		}
	}
	trials, sums, err := solver.SampleTogether(ctx, sampling.plan(options), q.Games)
	if err != nil {
		return nil, err
	}
	total, cards := sums.Summary(), float64(len(q.Games))
	low, high, _ := total.PayoutRate.Interval()
	odds := &TogetherOdds{
		Sampling: sampling, AnyWin: total.AnyWin, Clear: total.Clear, total: total,
		PayoutRate: figure.Sampled(total.PayoutRate.Value()/cards, low/cards, high/cards),
		OneDraw:    TogetherSpread{sampling.rate(total.Payouts[0]), solver.Deviation(total.Payouts) / cards},
	}
	lose, least, most, deviation := 1.0, 1.0, 1.0, 0.0
	for i, game := range q.Games {
		own, card := trials[i].Summary(), &MeteorOdds{Game: game, Sampling: sampling}
		card.fill(own)
		odds.Cards = append(odds.Cards, card)
		low, high, _ := own.AnyWin.Interval()
		lose, least, most = lose*(1-own.AnyWin.Value()), least*(1-high), most*(1-low)
		deviation = math.Hypot(deviation, solver.Deviation(own.Payouts))
	}
	odds.OwnDraws = TogetherSpread{figure.Sampled(lose, least, most), deviation / cards}
	return odds, nil
}

func (TogetherQuestion) check(context.Context, Sampling, Options) (*Check, error) {
	return nil, engine.Errorf("several cards on one draw can only be sampled")
}

func (*TogetherOdds) isOdds() {}
