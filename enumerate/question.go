package enumerate

import "context"

// A Question is all that decides the odds of a game that has no Simulate or Check
// function of its own. Each such game has a type that is one, such as [GardenQuestion].
type Question interface {
	simulate(context.Context, Sampling, Options) (Odds, error)
	check(context.Context, Sampling, Options) (*Check, error)
}

// Simulate samples the odds of a question. They are of the type that its game's exact odds have.
func Simulate(ctx context.Context, question Question, sampling Sampling, options Options) (Odds, error) {
	return question.simulate(ctx, sampling, options)
}

// CrossCheck tests the exact odds of a question against games of the plain engine.
func CrossCheck(ctx context.Context, question Question, sampling Sampling, options Options) (*Check, error) {
	if err := sampling.validate(); err != nil {
		return nil, err // before the count, which may be slow
	}
	return question.check(ctx, sampling, options)
}
