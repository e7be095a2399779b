package enumerate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// sunshineCounts are by the animas collected.
type sunshineCounts struct{ sample.Counts[int64] }

func (c sunshineCounts) between(fewest, most int) uint64 {
	return c.Where(func(animas int64) bool { return int64(fewest) <= animas && animas <= int64(most) })
}

func (q SunshineQuestion) sample(ctx context.Context, sampling Sampling, options Options) (sunshineCounts, error) {
	if err := q.validate(); err != nil {
		return sunshineCounts{}, err
	}
	play := q.Rules.Player()
	counts, err := countTrials(ctx, sampling, options, sample.Each(func(random *rand.Rand) (int64, error) {
		layout := q.Layout
		if q.Shuffled > 0 {
			layout = sunshine.RandomLayout(random, q.Shuffled)
		}
		return int64(play(random, layout)), nil
	}))
	return sunshineCounts{counts}, err
}

func (q SunshineQuestion) mean(counts sunshineCounts) Figure {
	return sampledMean(counts.Counts, int64(q.mostAnimas()), 1)
}

func (q SunshineQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	counts, err := q.sample(ctx, sampling, options)
	if err != nil {
		return nil, err
	}
	odds := q.odds(q.mean(counts), func(fewest, most int) Figure { return sampling.rate(counts.between(fewest, most)) })
	odds.Sampling = sampling
	return odds, nil
}

func (q SunshineQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	odds, err := Sunshine(ctx, q, options.part(0, 0.9))
	if err != nil {
		return nil, err
	}
	counts, err := q.sample(ctx, sampling, options.part(0.9, 1))
	if err != nil {
		return nil, err
	}
	return compareSunshine(odds, sampling, counts), nil
}

func compareSunshine(odds *SunshineOdds, sampling Sampling, counts sunshineCounts) *Check {
	q, check := odds.Question, &Check{Odds: odds, Sampling: sampling}
	check.compareRate("win", engine.Say("Win rate"), odds.Win, counts.between(sunshine.Goal, q.mostAnimas()))
	var totals []sample.Mass
	for animas, chance := range odds.Totals {
		if chance.Value() > 0 {
			totals = append(totals, sample.Mass{Value: float64(animas), Weight: chance.Value()})
		}
	}
	check.compareMean(Comparison{Key: "mean_animas", Name: engine.Say("Mean animas"), Exact: odds.MeanAnimas, Sampled: q.mean(counts)}, totals)
	for animas, chance := range odds.Totals {
		check.compareRate(fmt.Sprintf("totals.%d", animas), engine.Say("Animas: %d", animas), chance, counts.between(animas, animas))
	}
	return check
}
