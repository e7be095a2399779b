package enumerate

import (
	"context"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// MaxTrials is the most trials that one run may play.
const MaxTrials = 10_000_000_000

// Sampling names a Monte Carlo run. The same trials and seed give the same
// result, whatever the [Options].
type Sampling struct {
	Trials int64
	Seed   uint64
}

// Validate refuses fewer than one trial, and more than [MaxTrials].
func (s Sampling) Validate() error {
	switch {
	case s.Trials < 1:
		return engine.Refuse(engine.AgainstRules, "%d trials are too few", s.Trials).Mend("play at least one")
	case s.Trials > MaxTrials:
		return engine.Refuse(engine.OverLimit, "%d trials are more than the limit of %d", s.Trials, int64(MaxTrials))
	}
	return nil
}

func (s Sampling) plan(options Options) sample.Plan {
	return sample.Plan{Trials: s.Trials, Seed: s.Seed, Threads: options.threads(), Progress: options.Progress}
}

// countTrials plays a run, unless it is not valid.
func countTrials[K comparable](ctx context.Context, s Sampling, options Options, newPlayer func() sample.Player[K]) (sample.Counts[K], error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	return sample.Count(ctx, s.plan(options), newPlayer)
}

// rate returns the sampled figure of so many hits among the trials.
func (s Sampling) rate(hits uint64) Figure {
	low, high := sample.RateInterval(hits, uint64(s.Trials))
	return Figure{value: float64(hits) / float64(s.Trials), low: low, high: high, sampled: true}
}

// sampledMean returns the mean of values that are counted in parts of a unit,
// such as hundredths. Its interval allows for an unseen value as large as top.
func sampledMean(values sample.Counts[int64], top, parts int64) Figure {
	mean := sample.Mean(values)
	value, _ := mean.Quo(mean, big.NewRat(parts, 1)).Float64()
	low, high := sample.MeanInterval(values, top)
	return Figure{value: value, low: min(value, low/float64(parts)), high: max(value, high/float64(parts)), sampled: true}
}
