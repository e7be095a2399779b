package enumerate

import (
	"cmp"
	"context"
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

const (
	maxGachaFinds = 100_000_000_000 // the trials times the copies that one of them may find
	maxPlainDraws = 100_000_000     // in one run that is played draw by draw
	drawsPerFind  = 4               // such draws take as long as one find
)

// A gachaOutcome is the length of a run. So that there are never very many
// outcomes, a long one is rounded, after it has been compared with the thresholds.
type gachaOutcome struct {
	draws  int64
	within uint32 // bit i is set if the run took at most thresholds[i] draws
}

// usualGachaTrials returns a number of trials that takes a few seconds at most: a
// million, or a lower power of ten for a large set. The game must be valid.
func usualGachaTrials(game gacha.Game) int64 {
	trials, finds := int64(1_000_000), gachaFinds(game)
	for trials > 10 && trials*finds > 100_000_000 {
		trials /= 10
	}
	return trials
}

// gachaFinds measures the work of one run.
func gachaFinds(game gacha.Game) (finds int64) {
	for item := range game.Rates {
		finds += int64(max(game.Lacks(item), 1))
	}
	if game.Independent() {
		return finds
	}
	return finds + int64(roughDraws(game)*float64(max(game.Pack, 1))/drawsPerFind)
}

// roughDraws estimates the length of a run, erring on the long side.
func roughDraws(game gacha.Game) float64 {
	hit, _ := cmp.Or(game.Hit, game.Total()).Float64()
	hits := hit // in a draw, pity included
	if game.Pity > 0 {
		hits = max(hits, 1/float64(game.Pity))
	}
	if game.SoftPity > 0 {
		step, _ := game.SoftStep.Float64()
		hits = max(hits, 1/(float64(game.SoftPity)+math.Sqrt(2/step)))
	}
	waits := make([]float64, len(game.Rates))
	for item, exact := range game.Rates {
		rate, _ := exact.Float64()
		if len(game.LastSlot) > 0 {
			last, _ := game.LastSlot[item].Float64()
			rate += (last - rate) / float64(game.Bundle)
		} else if rate > 0 {
			rate *= hits / hit * float64(max(game.Pack, 1))
		}
		if lacks := game.Lacks(item); lacks > 0 {
			waits[item] = (float64(lacks) + math.Log(float64(game.Needed()))) / rate
		}
	}
	slices.Sort(waits)
	draws := waits[game.Needed()-1]
	if game.Ceiling > 0 {
		draws = min(draws, float64(game.Missing())*float64(game.Ceiling))
	}
	return min(draws+float64(game.Bundle), float64(cmp.Or(int64(game.Box), gacha.MaxDraws)))
}

// refuseLongRuns refuses a game that is played draw by draw, if one run would take seconds.
func refuseLongRuns(game gacha.Game) error {
	if gachaFinds(game) > maxPlainDraws/drawsPerFind {
		return engine.Errorf("under these rules draws are played one by one, and a run would take more than %d, which is the limit", maxPlainDraws)
	}
	return nil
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
	for _, percent := range question.percents() {
		odds.Percentiles = append(odds.Percentiles, runs.percentile(percent))
	}
	for _, draws := range odds.curveDraws(runs.percentile(curveEnd).Draws) {
		odds.Curve = append(odds.Curve, CurvePoint{draws, float64(runs.within(draws)) / float64(sampling.Trials)})
	}
	return odds, nil
}

// gachaSampling validates a run, and fills in its trials if they are zero.
func gachaSampling(question GachaQuestion, sampling Sampling) (Sampling, error) {
	if err := question.validate(); err != nil {
		return sampling, err
	}
	if err := refuseLongRuns(question.Game); err != nil {
		return sampling, err
	}
	sampling.Trials = cmp.Or(sampling.Trials, usualGachaTrials(question.Game))
	if err := sampling.validate(); err != nil {
		return sampling, err
	}
	if most := maxGachaFinds / gachaFinds(question.Game); sampling.Trials > most {
		return sampling, engine.Errorf("%d trials of so large a set would take hours", sampling.Trials).
			WithHint("play at most %d", most)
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
			outcome := gachaOutcome{draws: roundDraws(draws, cmp.Or(game.Ceiling, int64(game.Bundle)))}
			for i, threshold := range thresholds {
				if draws <= threshold {
					outcome.within |= 1 << i
				}
			}
			return outcome, nil
		})()
	})
}

// roundDraws keeps 16 significant bits, and all of a run that ended on a multiple of
// period, as at a ticket, if those are few.
func roundDraws(draws, period int64) int64 {
	shift := bits.Len64(uint64(draws)) - 16
	if shift <= 0 || period >= 1<<shift && draws%period == 0 {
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

func (r sortedRuns) percentile(percent float64) Percentile {
	trials, share := r.upTo[len(r.upTo)-1], percent/100
	first := func(enough func(runs uint64) bool) int64 {
		if i := sort.Search(len(r.upTo), func(i int) bool { return enough(r.upTo[i]) }); i < len(r.draws) {
			return r.draws[i]
		}
		return -1
	}
	may := func(runs uint64) bool { _, high := sample.RateInterval(runs, trials); return high >= share }
	must := func(runs uint64) bool { low, _ := sample.RateInterval(runs, trials); return low >= share }
	p := Percentile{Level: percent, Percent: int(percent), High: first(must)}
	p.Draws = first(func(runs uint64) bool { return runs*1e8 >= uint64(math.Round(percent*1e6))*trials })
	if !may(0) {
		p.Low = first(may)
	}
	return p
}
