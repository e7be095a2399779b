package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
	solver "github.com/lottaodds/lotta/enumerate/internal/sunshine"
)

// A SunshineQuestion is a board of the Sunshine Wonder Chance under some rules, as a [Question].
type SunshineQuestion struct {
	Layout sunshine.Layout
	// Shuffled, unless it is 0, replaces Layout by a real board with that many
	// doubles, shuffled anew for each trial. Such a question can only be sampled.
	Shuffled int
	Rules    sunshine.Rules
}

// SunshineOdds are the odds of a Sunshine board, exact or sampled.
type SunshineOdds struct {
	Question SunshineQuestion
	Sampling Sampling // zero when the odds are exact

	Win                     Figure   // the chance of [sunshine.Goal] animas or more
	FirstBonus, SecondBonus Figure   // the chances of few enough animas for each
	MeanAnimas              Figure   // collected in all the games
	Totals                  []Figure // the chance of 0, 1, … animas, up to the most that the rules could allow
}

func (*SunshineOdds) isOdds() {}

// Sunshine returns the exact odds of a board, for up to three games. Three take seconds,
// and are kept in the store. A board that is far richer in doubles than a real one may be
// refused for want of memory.
func Sunshine(ctx context.Context, question SunshineQuestion, options Options) (*SunshineOdds, error) {
	problem := solver.Problem{Layout: question.Layout, Games: question.Rules.Games, Balls: engine.Balls, Sizes: question.Rules.Refill.Sizes()}
	if err := cmp.Or(question.validate(), question.validateExact(), ctx.Err()); err != nil {
		return nil, err
	}
	tally, err := options.sunshineTally(ctx, question.Rules.Key(question.Layout), problem)
	if err != nil {
		return nil, err
	}
	chances, mean := tally.Chances(problem, question.Rules.Refill.Chance), new(big.Rat)
	for animas, chance := range chances {
		mean.Add(mean, new(big.Rat).Mul(chance, big.NewRat(int64(animas), 1)))
	}
	return question.odds(figure.Exact(mean), func(fewest, most int) Figure {
		sum := new(big.Rat)
		for animas := fewest; animas <= min(most, len(chances)-1); animas++ {
			sum.Add(sum, chances[animas])
		}
		return figure.Exact(sum)
	}), nil
}

// odds makes the figures from the chance of collecting from fewest to most animas.
func (q SunshineQuestion) odds(mean Figure, between func(fewest, most int) Figure) *SunshineOdds {
	odds := &SunshineOdds{
		Question: q, MeanAnimas: mean, Win: between(sunshine.Goal, q.mostAnimas()),
		FirstBonus: between(0, sunshine.FirstBonus), SecondBonus: between(0, sunshine.SecondBonus),
	}
	for animas := range q.mostAnimas() + 1 {
		odds.Totals = append(odds.Totals, between(animas, animas))
	}
	return odds
}

// mostAnimas bounds the total: by what the board ever holds, and by what the balls can reach.
func (q SunshineQuestion) mostAnimas() int {
	animas, doubles, sizes := q.Layout.Animas(), q.Layout.Doubles(), q.Rules.Refill.Sizes()
	if q.Shuffled > 0 {
		animas, doubles = sunshine.RealAnimas, q.Shuffled
	}
	balls := engine.Balls * q.Rules.Games
	return min(animas+(q.Rules.Games-1)*sizes[len(sizes)-1], balls+min(balls, doubles))
}

func (q SunshineQuestion) validate() error {
	if q.Shuffled != 0 && (q.Shuffled < sunshine.MinDoubles || q.Shuffled > sunshine.MaxDoubles) {
		return engine.Errorf("a real board has %d to %d doubles, not %d", sunshine.MinDoubles, sunshine.MaxDoubles, q.Shuffled)
	}
	return q.Rules.Validate(q.Layout)
}

func (q SunshineQuestion) validateExact() error {
	switch {
	case q.Shuffled != 0:
		return engine.Errorf("shuffled boards cannot be counted exactly").WithHint("lotta simulate sunshine can sample this")
	case q.Rules.Games > solver.MaxGames:
		return engine.Errorf("%d games are more than the limit of %d", q.Rules.Games, solver.MaxGames).WithHint("lotta simulate sunshine can sample this")
	}
	return nil
}

// sunshineTally returns the tally under key in the store, or else counts and stores it.
func (o Options) sunshineTally(ctx context.Context, key []byte, problem solver.Problem) (solver.Tally, error) {
	if o.Store != nil {
		record := o.Store.Load(ctx, [][]byte{key})[0]
		if tally := solver.Decode(record.Data, problem); tally != nil {
			tell(o.Note, engine.Say("This result comes from the store."))
			return tally, nil
		}
		if record.Finished {
			tell(o.Warn, engine.Say("a stored result is damaged, so it is computed again"))
		}
	}
	if need := problem.Memory(); need > o.memory() {
		return nil, engine.Errorf("counting this board exactly needs %dMiB of memory, and %dMiB is allowed", need>>20+1, o.memory()>>20).
			WithHint("lotta simulate sunshine can sample this")
	}
	tally, err := solver.Count(ctx, problem, solver.Options{Threads: o.threads(), Memory: o.memory(), Progress: o.Progress})
	if err == nil && o.Store != nil {
		o.Store.Save(ctx, []Record{{Key: key, Data: tally.Encode(), Finished: true}})
	}
	return tally, err
}

func (q SunshineQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	if err := q.validate(); err != nil {
		return nil, err
	}
	play := q.Rules.Player()
	counts, err := sample.Count(ctx, sampling.plan(options), sample.Each(func(random *rand.Rand) int64 {
		if q.Shuffled > 0 {
			return int64(play(random, sunshine.RandomLayout(random, q.Shuffled)))
		}
		return int64(play(random, q.Layout))
	}))
	if err != nil {
		return nil, err
	}
	odds := q.odds(sample.Mean(counts, int64(q.mostAnimas()), 1), func(fewest, most int) Figure {
		return sampling.rate(counts.Where(func(animas int64) bool { return int64(fewest) <= animas && animas <= int64(most) }))
	})
	odds.Sampling = sampling
	return odds, nil
}

func (q SunshineQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	return solveAndCompare(ctx, q, Sunshine, sampling, options)
}

func (o *SunshineOdds) compare(sampled *SunshineOdds) *Check {
	check := &Check{Odds: o, Sampling: sampled.Sampling}
	check.compareSampled("win", engine.Say("Win rate"), o.Win, sampled.Win)
	var totals []sample.Mass
	for animas, chance := range o.Totals {
		if chance.Value() > 0 {
			totals = append(totals, sample.Mass{Value: float64(animas), Weight: chance.Value()})
		}
	}
	check.compareMean(Comparison{Key: "mean_animas", Name: engine.Say("Mean animas"), Exact: o.MeanAnimas, Sampled: sampled.MeanAnimas}, totals)
	for animas, chance := range o.Totals {
		check.compareSampled(fmt.Sprint("totals.", animas), engine.Say("Animas: %d", animas), chance, sampled.Totals[animas])
	}
	return check
}
