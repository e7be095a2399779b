package enumerate

import (
	"cmp"
	"context"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// maxGachaFinds bounds the trials times the copies that one of them may find.
const maxGachaFinds = 100_000_000_000

// A gachaOutcome is the length of a run. So that there are never very many
// outcomes, a long one is rounded, after it has been compared with the thresholds.
type gachaOutcome struct {
	draws  int64
	within uint8 // bit i is set if the run took at most thresholds[i] draws
}

// usualGachaTrials returns a number of trials that takes a few seconds at most: a
// million, or a lower power of ten for a large set. The game must be valid.
func usualGachaTrials(game gacha.Game) int64 {
	trials := int64(1_000_000)
	for trials > 10 && trials*gachaFinds(game) > 100_000_000 {
		trials /= 10
	}
	return trials
}

// gachaFinds measures the work of one run.
func gachaFinds(game gacha.Game) (finds int64) {
	for item := range game.Rates {
		finds += int64(max(game.Lacks(item), 1))
	}
	return finds
}

// SimulateGacha estimates the odds of a complete gacha by playing it. Zero
// trials mean a million, or fewer of a large set.
func SimulateGacha(ctx context.Context, question GachaQuestion, sampling Sampling, options Options) (*GachaOdds, error) {
	sampling, err := gachaSampling(question, sampling)
	if err != nil {
		return nil, err
	}
	var thresholds []int64
	if question.Within != nil {
		thresholds = append(thresholds, *question.Within)
	}
	counts, err := playGacha(ctx, question.Game, thresholds, sampling, options)
	if err != nil {
		return nil, err
	}
	runs := sortRuns(counts)
	odds := &GachaOdds{Question: question, Sampling: sampling, MeanDraws: runs.mean()}
	if question.Within != nil {
		odds.Within = new(sampling.rate(runsWithin(counts, 0)))
	}
	for _, percent := range gachaPercents {
		odds.Percentiles = append(odds.Percentiles, runs.percentile(percent))
	}
	for _, draws := range odds.curveDraws() {
		odds.Curve = append(odds.Curve, CurvePoint{draws, float64(runs.within(draws)) / float64(sampling.Trials)})
	}
	return odds, nil
}

// gachaSampling validates a run, and fills in its trials if they are zero.
func gachaSampling(question GachaQuestion, sampling Sampling) (Sampling, error) {
	if err := question.validate(); err != nil {
		return sampling, err
	}
	sampling.Trials = cmp.Or(sampling.Trials, usualGachaTrials(question.Game))
	if err := sampling.validate(); err != nil {
		return sampling, err
	}
	if most := maxGachaFinds / gachaFinds(question.Game); sampling.Trials > most {
		return sampling, engine.Refuse(engine.OverLimit, "%d trials of so large a set would take hours", sampling.Trials).
			Mend("play at most %d", most)
	}
	return sampling, nil
}

func playGacha(ctx context.Context, game gacha.Game, thresholds []int64, sampling Sampling, options Options) (sample.Counts[gachaOutcome], error) {
	plan := sampling.plan(options)
	plan.Block = int(max(1, 20_000/gachaFinds(game)))
	return sample.Count(ctx, plan, func() sample.Player[gachaOutcome] {
		player := gacha.NewPlayer(game)
		return sample.Each(func(random *rand.Rand) (gachaOutcome, error) {
			draws := player.Play(random).Draws
			outcome := gachaOutcome{draws: roundDraws(draws, game.Ceiling)}
			for i, threshold := range thresholds {
				if draws <= threshold {
					outcome.within |= 1 << i
				}
			}
			return outcome, nil
		})()
	})
}

// roundDraws keeps 16 significant bits, and all of a run that ended on a ticket.
func roundDraws(draws, ceiling int64) int64 {
	shift := bits.Len64(uint64(draws)) - 16
	if shift <= 0 || ceiling >= 1<<shift && draws%ceiling == 0 {
		return draws
	}
	return (draws + 1<<(shift-1) - 1 + draws>>shift&1) >> shift << shift // halves go to even
}

func runsWithin(counts sample.Counts[gachaOutcome], threshold int) uint64 {
	return counts.Where(func(outcome gachaOutcome) bool { return outcome.within>>threshold&1 == 1 })
}

// sortedRuns is the distribution of a sample.
type sortedRuns struct {
	counts sample.Counts[int64]
	draws  []int64  // ascending
	upTo   []uint64 // the runs that took at most each of draws
}

func sortRuns(outcomes sample.Counts[gachaOutcome]) sortedRuns {
	runs := sortedRuns{counts: outcomes.Values(func(outcome gachaOutcome) int64 { return outcome.draws })}
	runs.draws = slices.Sorted(maps.Keys(runs.counts))
	var total uint64
	for _, draws := range runs.draws {
		total += runs.counts[draws]
		runs.upTo = append(runs.upTo, total)
	}
	return runs
}

// mean allows for one unseen run twice as long as the longest, as runs have no bound.
func (r sortedRuns) mean() Figure { return sampledMean(r.counts, 2*r.draws[len(r.draws)-1], 1) }

func (r sortedRuns) within(draws int64) uint64 {
	if shorter, _ := slices.BinarySearch(r.draws, draws+1); shorter > 0 {
		return r.upTo[shorter-1]
	}
	return 0
}

func (r sortedRuns) percentile(percent int) Percentile {
	trials, share := r.upTo[len(r.upTo)-1], float64(percent)/100
	first := func(enough func(runs uint64) bool) int64 {
		if i := sort.Search(len(r.upTo), func(i int) bool { return enough(r.upTo[i]) }); i < len(r.draws) {
			return r.draws[i]
		}
		return -1
	}
	may := func(runs uint64) bool { _, high := sample.RateInterval(runs, trials); return high >= share }
	must := func(runs uint64) bool { low, _ := sample.RateInterval(runs, trials); return low >= share }
	p := Percentile{Percent: percent, High: first(must)}
	p.Draws = first(func(runs uint64) bool { return runs*100 >= uint64(percent)*trials })
	if !may(0) {
		p.Low = first(may)
	}
	return p
}
