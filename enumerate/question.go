package enumerate

import (
	"context"

	"github.com/lottaodds/lotta/enumerate/figure"
)

// A Figure is a rate or a mean, either exact or sampled. It prints itself, and gives its
// [figure.Figure.Value], its exact [figure.Figure.Fraction] or its 95% [figure.Figure.Interval].
type Figure = figure.Figure

// A Question is all that decides some odds. Each game has a type that is one, such as [MeteorQuestion].
type Question interface {
	// Both are given a valid Sampling.
	simulate(context.Context, Sampling, Options) (Odds, error)
	check(context.Context, Sampling, Options) (*Check, error)
}

// Odds answer a [Question]. Their type is named after it: a [MeteorQuestion] has [*MeteorOdds].
type Odds interface{ isOdds() }

// Simulate samples the odds of a question. They have the same type as its exact odds.
func Simulate(ctx context.Context, question Question, sampling Sampling, options Options) (Odds, error) {
	if err := sampling.validate(); err != nil {
		return nil, err
	}
	return question.simulate(ctx, sampling, options)
}

// CrossCheck tests the exact odds of a question against games of the plain engine.
// Progress may start again when the count ends and the games begin.
func CrossCheck(ctx context.Context, question Question, sampling Sampling, options Options) (*Check, error) {
	if err := sampling.validate(); err != nil {
		return nil, err
	}
	return question.check(ctx, sampling, options)
}
