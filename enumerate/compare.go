package enumerate

import (
	"context"
	"math"

	"github.com/lottaodds/lotta/engine"
)

// compareSampled adds the chance of an event, whose hits are told from its sampled rate.
func (c *Check) compareSampled(key string, name engine.Message, exact, sampled Figure) {
	c.compareRate(key, name, exact, uint64(math.Round(sampled.Value()*float64(c.Trials))))
}

// comparer is exact odds that can be set beside sampled odds of their own type.
type comparer[O Odds] interface {
	Odds
	compare(sampled O) *Check
}

// solveAndCompare checks a question that simulates with its plain engine.
func solveAndCompare[Q Question, O comparer[O]](ctx context.Context, q Q, solve func(context.Context, Q, Options) (O, error), sampling Sampling, options Options) (*Check, error) {
	exact, err := solve(ctx, q, options)
	if err != nil {
		return nil, err
	}
	sampled, err := q.simulate(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	return exact.compare(sampled.(O)), nil
}
