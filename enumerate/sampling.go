package enumerate

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// Sampling names a Monte Carlo run. The same trials and seed give the same
// result, whatever the [Options].
type Sampling struct {
	Trials int64
	Seed   uint64
}

// validate refuses fewer than one trial, and more than [MaxTrials].
func (s Sampling) validate() error {
	switch {
	case s.Trials < 1:
		return engine.Errorf("%d trials are too few", s.Trials).WithHint("play at least one")
	case s.Trials > MaxTrials:
		return engine.Errorf("%d trials are more than the limit of %d", s.Trials, int64(MaxTrials))
	}
	return nil
}

func (s Sampling) plan(options Options) sample.Plan {
	return sample.Plan{Trials: s.Trials, Seed: s.Seed, Threads: options.threads(), Progress: options.Progress}
}

// share returns the chance of some of the trials, or of all the draws if nothing was sampled.
func (s Sampling) share(some, draws uint64) Figure {
	if s.Trials > 0 {
		return s.rate(some)
	}
	return figure.Ratio(some, draws)
}

// rate returns the sampled figure hits/s.Trials.
func (s Sampling) rate(hits uint64) Figure { return sample.Rate(hits, uint64(s.Trials)) }
