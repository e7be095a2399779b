package gacha

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/lottaodds/lotta/engine"
	rules "github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

const (
	maxFinds      = 100_000_000_000 // the trials times the copies that one of them may find
	maxPlainDraws = 100_000_000     // in one run that is played draw by draw
	drawsPerFind  = 4               // such draws take as long as one find
)

// UsualTrials returns a number of trials that takes a few seconds at most: a
// million, or a lower power of ten for a large set. The game must be valid.
func UsualTrials(game rules.Game) int64 {
	trials, finds := int64(1_000_000), runWork(game)
	for trials > 10 && trials*finds > 100_000_000 {
		trials /= 10
	}
	return trials
}

// runWork measures the work of one run, in finds.
func runWork(game rules.Game) (finds int64) {
	for item := range game.Rates {
		finds += int64(max(game.Lacks(item), 1))
	}
	if game.Independent() {
		return finds
	}
	return finds + int64(roughDraws(game)*float64(max(game.Pack, 1))/drawsPerFind)
}

// roughDraws estimates the length of a run, erring on the long side.
func roughDraws(game rules.Game) float64 {
	hit, _ := cmp.Or(game.Hit, game.Total()).Float64()
	hits := hit // in a draw, pity included
	if game.Pity > 0 {
		hits = max(hits, 1/float64(game.Pity))
	}
	if stages := game.SoftPity; len(stages) > 0 {
		rise, _ := stages[len(stages)-1].Rise.Float64()
		hits = max(hits, 1/(float64(stages[len(stages)-1].From)+math.Sqrt(2/rise)))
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
	if game.SureDraw() > 0 && game.Needed()*game.CopiesEach() == 1 {
		draws = min(draws, float64(game.SureDraw()))
	}
	if game.Ceiling > 0 {
		draws = min(draws, float64(game.Missing())*float64(game.Ceiling))
	}
	return min(draws+float64(game.Bundle), float64(cmp.Or(int64(game.Box), rules.MaxDraws)))
}

// validateTrials refuses a bad question, and one whose runs would take too long to play so often.
func (q Question) validateTrials(trials int64) error {
	if err := q.Validate(); err != nil {
		return err
	}
	switch work := runWork(q.Game); {
	case work > maxPlainDraws/drawsPerFind:
		return engine.Errorf("under these rules draws are played one by one, and a run would take more than %d, which is the limit", maxPlainDraws)
	case trials > maxFinds/work:
		return engine.Errorf("%d trials of so large a set would take hours", trials).WithHint("play at most %d", maxFinds/work)
	}
	return nil
}

// Sample estimates the odds of a question by playing it. They have no steps.
func Sample(ctx context.Context, q Question, plan sample.Plan) (odds Odds, err error) {
	if err := q.validateTrials(plan.Trials); err != nil {
		return odds, err
	}
	var thresholds []int64
	if q.Within != nil {
		thresholds = append(thresholds, *q.Within)
	}
	runs, err := playMany(ctx, q.Game, thresholds, plan)
	if err != nil {
		return odds, err
	}
	if odds.MeanDraws = runs.mean(); q.Within != nil {
		odds.Within = new(sample.Rate(runs.within(*q.Within), uint64(plan.Trials)))
	}
	q.addCurve(&odds, runs.percentile, runs.share)
	return odds, nil
}

// Play plays one run, and returns the share of players who finish within as many draws.
// That is sampled if the game is too large for exact odds. The plan's trials are not used.
func Play(ctx context.Context, q Question, plan sample.Plan) (run rules.Run, asQuick figure.Figure, err error) {
	if err := q.validateTrials(1); err != nil {
		return run, asQuick, err
	}
	const stream = 1 << 63 // no sample's block
	run = rules.NewPlayer(q.Game).Play(sample.Stream(plan.Seed, stream))
	s, err := newSolver(ctx, q.Game, plan.Threads)
	if err == nil {
		asQuick = q.within(s, run.Draws)
		err = s.Err()
	}
	if _, tooLarge := errors.AsType[*engine.Error](err); !tooLarge {
		return run, asQuick, err
	}
	plan.Trials = UsualTrials(q.Game) / 10
	runs, err := playMany(ctx, q.Game, []int64{run.Draws}, plan)
	return run, sample.Rate(runs.within(run.Draws), uint64(plan.Trials)), err
}

// sortedRuns is the distribution of a sample.
type sortedRuns struct {
	counts  sample.Counts[int64] // no length is rounded across a threshold
	rounded sample.Counts[int64] // all are, so that no other figure depends on the thresholds
	draws   []int64              // of rounded, ascending
	upTo    []uint64             // the runs that took at most each of draws
}

// playMany rounds long runs, so that there are never very many lengths.
func playMany(ctx context.Context, game rules.Game, thresholds []int64, plan sample.Plan) (runs sortedRuns, err error) {
	round := func(draws int64) int64 { return roundDraws(draws, cmp.Or(game.Ceiling, int64(game.Bundle))) }
	plan.Block = int(max(1, 20_000/runWork(game)))
	runs.counts, err = sample.Count(ctx, plan, func() sample.Player[int64] {
		player := rules.NewPlayer(game)
		return sample.Each(func(random *rand.Rand) int64 {
			draws := player.Draws(random)
			rounded := round(draws)
			if slices.ContainsFunc(thresholds, func(most int64) bool { return (draws <= most) != (rounded <= most) }) {
				return draws
			}
			return rounded
		})()
	})
	runs.rounded = runs.counts.Values(round)
	var total uint64
	for draws, count := range sample.Ascending(runs.rounded) {
		total += count
		runs.draws, runs.upTo = append(runs.draws, draws), append(runs.upTo, total)
	}
	return runs, err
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

// mean allows for one unseen run twice as long as the longest, as runs have no bound.
func (r sortedRuns) mean() figure.Figure { return sample.Mean(r.rounded, 2*r.draws[len(r.draws)-1], 1) }

func (r sortedRuns) within(threshold int64) uint64 {
	return r.counts.Where(func(draws int64) bool { return draws <= threshold })
}

func (r sortedRuns) share(draws int64) float64 {
	if shorter, _ := slices.BinarySearch(r.draws, draws+1); shorter > 0 {
		return float64(r.upTo[shorter-1]) / float64(r.upTo[len(r.upTo)-1])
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
	p := Percentile{Percent: percent, High: first(must)}
	p.Draws = first(func(runs uint64) bool { return runs*1e8 >= uint64(math.Round(percent*1e6))*trials })
	if !may(0) {
		p.Low = first(may)
	}
	return p
}
