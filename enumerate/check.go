package enumerate

import (
	"context"
	"math"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A Check sets a game's exact figures beside those sampled with its plain engine.
type Check struct {
	Odds Odds // the exact ones, which say what was checked
	Sampling
	Comparisons []Comparison
}

// A Comparison is one figure, found both ways.
type Comparison struct {
	Key            string // the same in every language, such as "payout_rate"
	Name           engine.Message
	Rate           bool // a fraction of 1, as opposed to a mean number of things
	Exact, Sampled Figure
	// PValue is at least the chance of a sample as far out as this one, if the
	// exact odds are right.
	PValue float64
}

// FalseAlarms bounds the chance that a check of right odds disagrees, over
// all its figures together.
func (*Check) FalseAlarms() float64 { return 1.0 / 10_000 }

// Threshold returns the p-value below which a figure disagrees. Sharing
// [Check.FalseAlarms] equally is sound however the figures depend on each other.
func (c *Check) Threshold() float64 { return c.FalseAlarms() / float64(len(c.Comparisons)) }

// Disagreements returns the figures whose sample is too far out for chance.
// The check passes if there are none.
func (c *Check) Disagreements() []Comparison {
	var far []Comparison
	for _, comparison := range c.Comparisons {
		if !c.Agrees(comparison) {
			far = append(far, comparison)
		}
	}
	return far
}

// Agrees reports whether chance explains the gap in one of the check's figures.
func (c *Check) Agrees(comparison Comparison) bool { return comparison.PValue >= c.Threshold() }

// compareRate adds the chance of an event that hits of the trials met. Which figures
// are compared must not depend on the sample.
func (c *Check) compareRate(key string, name engine.Message, exact Figure, hits uint64) {
	c.Comparisons = append(c.Comparisons, Comparison{
		Key: key, Name: name, Rate: true, Exact: exact, Sampled: c.rate(hits),
		PValue: sample.RateTail(hits, uint64(c.Trials), exact.Value()),
	})
}

// compareMean adds a mean, tested against the exact distribution of one trial.
func (c *Check) compareMean(mean Comparison, distribution []sample.Mass) {
	mean.PValue = sample.MeanTail(mean.Sampled.Value(), uint64(c.Trials), distribution)
	c.Comparisons = append(c.Comparisons, mean)
}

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
