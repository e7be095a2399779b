// Package markov solves gacha whose draws are not independent: with pity, a
// guarantee, a last slot, a box or packs. docs/gacha.md gives the theory.
//
// Chances are carried, step by step, along a graph of what the player lacks. Under
// pity, when finds come does not depend on which items they are, so a clock counts
// them apart from the graph, and the two sizes add instead of multiplying. Every
// figure is a sum of positive terms, which keeps 12 digits in floats.
package markov

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"
	"sort"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/coupon"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// The limits, which keep the time to seconds and the memory below the least that may be allowed.
const (
	maxSize  = 800_000   // states and edges of a graph
	maxDraws = 1_000_000 // that are followed
	maxCells = 2_000_000 // chances that a clock holds
	maxWork  = 5e9       // chances carried, by an estimate made beforehand
)

const (
	over  = 1e-17 // a chance of being unfinished at which the walk ends
	faint = 1e-26 // a chance that is dropped, unless a tiny one is sought
	least = 1e-305

	rounding = 2e-14 // a chance of staying in a state that is taken for 0
)

// A Chain is a game whose draws have been followed as far as was needed. Its answers are
// void once [Chain.Err] reports an error. It is not safe for concurrent use.
type Chain struct {
	ctx  context.Context
	err  error
	game gacha.Game
	*graph
	pity   *pity     // nil if a step is a draw
	visits []float64 // the mean steps taken from each state; for a box or a last slot, as if all were alike

	walk    walker
	chances []chance // after 0, 1, … draws, as if they were bought singly
}

// A chance is kept with its complement, as either may be tiny.
type chance struct{ finished, unfinished float64 }

// A walker follows a game draw by draw.
type walker interface {
	draw()
	chance(tickets int) chance
}

// New prepares a valid game that is not finished at the start, and refuses one that is past a limit.
func New(ctx context.Context, game gacha.Game) (*Chain, error) {
	g, err := newBuilder(game).build(ctx)
	if err != nil {
		return nil, err
	}
	c := &Chain{ctx: ctx, game: game, graph: g}
	if game.Box == 0 && game.Pack == 0 && len(game.LastSlot) == 0 {
		if c.pity, err = newPity(game); err != nil {
			return nil, err
		}
	}
	c.visits = c.meanVisits()
	c.walk = c.newWalker(faint)
	c.chances = []chance{c.walk.chance(0)}
	if c.isSummed() {
		return c, c.afford(over, gacha.MaxDraws)
	}
	return c, c.afford(0.001, gacha.MaxDraws)
}

// Err returns the end of the chain's context, or the refusal of a figure that was past a limit.
func (c *Chain) Err() error { return cmp.Or(c.ctx.Err(), c.err) }

// isSummed reports whether the mean has to be added up draw by draw.
func (c *Chain) isSummed() bool { return c.game.Ceiling > 0 || c.game.Bundle > 1 || c.game.Box > 0 }

func (c *Chain) newWalker(floor float64) walker {
	s := newSpread(c.graph, c.game, floor)
	if c.pity != nil {
		return newClock(c.pity, s)
	}
	return s
}

// mean returns the mean of a usual draw's chance and a last slot's, over a bundle.
func (c *Chain) mean(chances [2]float64) float64 {
	return chances[usual] + (chances[lastSlot]-chances[usual])/float64(max(c.game.Bundle, 1))
}

func (c *Chain) meanVisits() []float64 {
	visits := make([]float64, len(c.states))
	visits[0] = 1
	for i, s := range c.states[:len(c.states)-1] {
		visits[i] /= c.mean(s.leave)
		for _, e := range c.edges[s.first:s.end] {
			visits[e.to] += visits[i] * c.mean(e.chance)
		}
	}
	return visits[:len(visits)-1]
}

// afford refuses to follow draws up to limit, or until no more than the chance left
// is unfinished, if that would pass a limit. It takes a run to be somewhat longer
// than the mean, and then to wait in the slowest state.
func (c *Chain) afford(left float64, limit int64) error {
	mean, slowest := 0.0, 1.0
	for i, visits := range c.visits {
		mean, slowest = mean+visits, min(slowest, c.mean(c.states[i].leave))
	}
	draws, missing := 1.5*mean-math.Log(left)/slowest, float64(c.states[0].missing)
	switch {
	case c.game.Box > 0:
		draws = min(draws, float64(c.game.Box))
	case c.game.SureDraw() > 0 && len(c.states) == 2: // any find finishes
		draws = min(draws*c.pity.wait(0, false), float64(c.game.SureDraw()))
	case c.pity != nil:
		draws *= c.pity.wait(0, false)
	}
	if draws = min(draws, float64(limit)); c.game.Ceiling > 0 {
		draws = min(draws, missing*float64(c.game.Ceiling))
	}
	work, cells := draws*float64(len(c.states)+len(c.edges)), 0.0
	if c.pity != nil {
		finds := 1 + draws/c.pity.wait(0, false)
		spread := 16 * math.Sqrt(finds) // of the counts of finds that are not faint
		if finds += spread; slowest == 1 {
			finds = min(finds, float64(len(c.states)))
		}
		rows := min(finds, spread)
		cells = rows * (float64(c.pity.lanes()*len(c.pity.hit)) + 2*missing)
		work = finds*float64(len(c.states)+len(c.edges)) + draws*rows*float64(c.pity.lanes()*len(c.pity.hit)+10)
	}
	if draws > maxDraws || work > maxWork || cells > maxCells {
		return coupon.TooLarge(engine.Say("too many draws would have to be added up"))
	}
	return nil
}

func (c *Chain) tickets(draws int) int {
	return int(min(c.game.Tickets(int64(draws)), int64(c.states[0].missing)))
}

// repeat calls step until it returns false, or there is an error.
func (c *Chain) repeat(step func() bool) {
	const stretch = 256 // steps between two looks at the context, which in a browser also let its page speak
	for more := true; more && c.err == nil; {
		c.err = pool.Run(c.ctx, 1, 1, func(_, _ int) error {
			for i := 0; i < stretch && more; i++ {
				more = step()
			}
			return nil
		})
	}
}

// follow draws until there have been draws, or no more than the chance left is unfinished.
func (c *Chain) follow(draws int64, left float64, progress func(share float64)) chance {
	c.repeat(func() bool {
		made := len(c.chances) - 1
		if int64(made) >= draws || c.chances[made].unfinished <= left {
			return false
		}
		c.walk.draw()
		c.chances = append(c.chances, c.walk.chance(c.tickets(made+1)))
		if progress != nil && made%256 == 0 {
			progress(max(math.Log(c.chances[made].unfinished)/math.Log(left), 0))
		}
		return true
	})
	return c.chances[min(draws, int64(len(c.chances)-1))]
}

// Unfinished returns the chance that the set is not finished within draws. Its
// error is small beside 1, though not beside a tiny chance.
func (c *Chain) Unfinished(draws int64) float64 {
	if draws >= int64(len(c.chances)) && !c.isSummed() {
		c.err = cmp.Or(c.err, c.afford(over, draws))
	}
	return min(c.follow(draws, over, nil).unfinished, 1)
}

// Within returns the chance of finishing the set within draws.
func (c *Chain) Within(draws int64) figure.Figure {
	switch {
	case c.isSure(draws):
		return figure.Exact(big.NewRat(1, 1))
	case draws*int64(max(c.game.Pack, 1))+c.game.Tickets(draws) < int64(c.states[0].missing):
		return figure.Exact(new(big.Rat))
	}
	if unfinished, _ := c.exactWalk(draws, len(c.states)); unfinished != nil {
		return figure.Exact(unfinished.Sub(big.NewRat(1, 1), unfinished))
	}
	if unfinished := c.Unfinished(draws); unfinished < 0.5 || c.err != nil {
		return figure.Bare(1 - unfinished)
	}
	if finished := c.chances[draws].finished; finished > 1e-7 {
		return figure.Bare(finished)
	}
	walk, made := c.newWalker(least), int64(0) // what was dropped as faint would show
	c.repeat(func() bool {
		walk.draw()
		made++
		return made < draws
	})
	return figure.Bare(walk.chance(c.tickets(int(draws))).finished)
}

// Percentile returns the fewest draws that finish with a chance of at least
// percent/100. Two chances that share 12 digits are taken to be equal.
func (c *Chain) Percentile(percent float64) int64 {
	left := (100-percent)/100 + max(min(percent, 100-percent)*1e-14, 1e-15)
	c.follow(gacha.MaxDraws, left, nil)
	return int64(sort.Search(len(c.chances), func(draws int) bool { return c.chances[draws].unfinished <= left }))
}

// Steps returns the mean draws that each further item takes, tickets and bundles
// aside. It returns none for a last slot with a ceiling, whose walk ends too soon.
func (c *Chain) Steps() []float64 {
	visits := c.visits
	if c.game.Box > 0 || len(c.game.LastSlot) > 0 {
		if c.follow(gacha.MaxDraws, over, nil); c.game.Ceiling > 0 {
			return nil
		}
		visits = c.walk.(*spread).visits[:len(visits)]
	}
	steps := make([]float64, c.game.Needed()-c.game.Held())
	for i, visits := range visits {
		steps[c.states[i].held] += visits
	}
	if c.pity != nil { // the first find alone is waited for from where the player stands
		steps[0] = max(steps[0]-1, 0)
		gap := c.pity.wait(0, false)
		for i := range steps {
			steps[i] *= gap
		}
		steps[0] += c.firstWait()
	}
	return steps
}

// firstWait returns the mean draws to the first find.
func (c *Chain) firstWait() (wait float64) {
	if c.game.SureDraw() == 0 {
		return c.pity.wait(c.pity.since, c.game.Guaranteed)
	}
	for finds := newClock(c.pity, newSpread(c.graph, c.game, over)); finds.first == 0; finds.draw() {
		wait += finds.rows[0].total
	}
	return wait
}

// Mean returns the mean number of draws, given the chain's [Chain.Steps].
func (c *Chain) Mean(steps []float64, progress func(share float64)) figure.Figure {
	if mean := c.exactMean(); mean != nil {
		return figure.Exact(mean)
	}
	mean := 0.0
	if !c.isSummed() {
		for _, step := range steps {
			mean += step
		}
		return figure.Bare(mean)
	}
	c.follow(gacha.MaxDraws, over, progress)
	for draws, at := range slices.Backward(c.chances) { // the small terms first
		mean += at.unfinished * float64(c.bought(int64(draws)))
	}
	return figure.Bare(mean)
}

// bought returns the draws that a player buys who is unfinished after draws.
func (c *Chain) bought(draws int64) int64 {
	switch bundle := int64(max(c.game.Bundle, 1)); {
	case draws%bundle != 0:
		return 0
	case c.game.Box > 0:
		return min(bundle, int64(c.game.Box)-draws)
	default:
		return bundle
	}
}
