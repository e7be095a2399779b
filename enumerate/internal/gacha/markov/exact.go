package markov

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine/gacha"
)

// Sizes past which a fraction is not sought.
const (
	maxExactEdges = 5_000
	maxExactMoves = 150_000 // in one walk
	maxBits       = 1_000   // of a denominator: some 300 digits, to leave room for what cancels
)

// A position is a state of the graph with the pity's count.
type position struct {
	state, since int
	guaranteed   bool
}

// isSure reports whether even the worst luck finishes within draws.
func (c *Chain) isSure(draws int64) bool {
	steps, tickets := draws, c.game.Tickets(draws)
	if c.pity != nil {
		steps = c.pity.fewestFinds(draws)
	}
	latest := make([]float64, len(c.states)) // the most steps after which a run can be in each state
	for i, s := range c.states[:len(c.states)-1] {
		switch stay := 1 - min(s.leave[usual], s.leave[lastSlot]); {
		case c.game.Box > 0:
			latest[i] = math.Round(stay * float64(c.game.Box))
		case stay > rounding:
			latest[i] = math.Inf(1)
		}
		if int64(s.missing) > tickets && latest[i] >= float64(steps) {
			return false
		}
		for _, e := range c.edges[s.first:s.end] {
			latest[e.to] = max(latest[e.to], latest[i]+1)
		}
	}
	return true
}

// fewestFinds returns the finds that draws bring with the worst luck.
func (p *pity) fewestFinds(draws int64) int64 {
	hit := int64(len(p.hit)) // the longest wait for one
	first, gap := hit-int64(p.since), hit
	switch {
	case p.hit[hit-1] < 1 || p.miss > 0 && !p.game.Guarantee:
		first, gap = math.MaxInt64, math.MaxInt64
	case p.miss > 0 && p.game.Guaranteed:
		gap += hit
	case p.miss > 0:
		first, gap = first+hit, gap+hit
	}
	if first = min(first, cmp.Or(int64(p.game.SureDraw()), first)); draws < first {
		return 0
	}
	return 1 + (draws-first)/gap
}

// exactWalk follows up to last draws in integers, and returns the chance of being
// unfinished then and the mean draws bought until then. A run also ends once it has
// left the first so many states. It returns nil if it gives up.
func (c *Chain) exactWalk(last int64, states int) (unfinished, mean *big.Rat) {
	if c.ways == nil {
		return nil, nil
	}
	layer, all := map[position]*big.Int{{}: big.NewInt(1)}, big.NewInt(1)
	if c.pity != nil {
		layer = map[position]*big.Int{{0, c.pity.since, c.game.Guaranteed}: big.NewInt(1)}
	}
	mean = new(big.Rat)
	for draws, moves := 0, 0; moves <= maxExactMoves && all.BitLen() <= maxBits; draws++ {
		total, shared := new(big.Int), new(big.Int).Set(all)
		for at, weight := range layer {
			if at.state >= states || int(c.states[at.state].missing) <= c.tickets(draws) {
				delete(layer, at)
				continue
			}
			total.Add(total, weight)
			shared.GCD(nil, nil, shared, weight)
			moves += 3 + int(c.states[at.state].end-c.states[at.state].first)
		}
		unfinished = new(big.Rat).SetFrac(total, all)
		if int64(draws) == last || len(layer) == 0 {
			return unfinished, mean
		}
		mean.Add(mean, unfinished.Mul(unfinished, big.NewRat(c.bought(int64(draws)), 1)))
		for _, weight := range layer {
			weight.Quo(weight, shared)
		}
		var whole *big.Int
		layer, whole = c.exactDraw(layer, draws)
		all.Mul(all.Quo(all, shared), whole)
		moves += 20
	}
	return nil, nil
}

// exactDraw returns the layer after one more draw, whose weights are whole times as fine.
func (c *Chain) exactDraw(layer map[position]*big.Int, draws int) (next map[position]*big.Int, whole *big.Int) {
	next = make(map[position]*big.Int, len(layer))
	add := func(to position, weight *big.Int) {
		if sum := next[to]; sum != nil {
			sum.Add(sum, weight)
		} else if weight.Sign() > 0 {
			next[to] = weight
		}
	}
	slot := slotOf(&c.game, draws)
	steps := c.whole[slot]
	if c.game.Box > 0 {
		steps = big.NewInt(int64(c.game.Box - draws))
	}
	whole = steps
	if c.pity != nil {
		whole = times(times(steps, c.pity.share.Denom()), c.pity.base.Denom())
		for _, stage := range c.game.SoftPity {
			whole.Mul(whole, stage.Rise.Denom())
		}
	}
	part := func(weight *big.Int, chance *big.Rat) *big.Int { // whole has room for the division
		part := times(weight, chance.Num())
		return part.Quo(part, chance.Denom())
	}
	for at, weight := range layer {
		stepping := times(weight, whole)
		if p := c.pity; p != nil && (at.state > 0 || draws+1 != c.game.SureDraw()) {
			hits := part(stepping, p.exactHit(at.since))
			add(position{at.state, min(at.since+1, len(p.hit)-1), at.guaranteed}, stepping.Sub(stepping, hits))
			if stepping = hits; !at.guaranteed {
				stepping = part(hits, p.share)
				add(position{at.state, 0, c.game.Guarantee}, hits.Sub(hits, stepping))
			}
		}
		each := new(big.Int).Quo(stepping, steps)
		for e := c.states[at.state].first; e < c.states[at.state].end; e++ {
			moved := times(each, c.ways[e][slot])
			stepping.Sub(stepping, moved)
			add(position{state: int(c.edges[e].to)}, moved)
		}
		add(position{state: at.state}, stepping)
	}
	return next, whole
}

func times(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

// exactMean returns the mean number of draws, or nil.
func (c *Chain) exactMean() *big.Rat {
	if c.isSummed() || c.ways == nil {
		_, mean := c.exactWalk(gacha.MaxDraws, len(c.states))
		return mean
	}
	reach, mean := make([]big.Rat, len(c.states)), new(big.Rat)
	reach[0].SetInt64(1)
	for i, s := range c.states[:len(c.states)-1] {
		leave := new(big.Int)
		for _, ways := range c.ways[s.first:s.end] {
			leave.Add(leave, ways[usual])
		}
		share := func(ways *big.Int) *big.Rat {
			share := new(big.Rat).SetFrac(ways, leave)
			return share.Mul(share, &reach[i])
		}
		for e := s.first; e < s.end; e++ {
			to := &reach[c.edges[e].to]
			to.Add(to, share(c.ways[e][usual]))
		}
		if mean.Add(mean, share(c.whole[usual])).Denom().BitLen() > maxBits {
			return nil
		}
	}
	if c.pity == nil {
		return mean
	}
	first, gap := c.pity.exactWait(c.pity.since, c.game.Guaranteed), c.pity.exactWait(0, false)
	if c.game.SureDraw() > 0 {
		_, first = c.exactWalk(gacha.MaxDraws, 1)
	}
	if mean.Sub(mean, big.NewRat(1, 1)).Sign() == 0 { // no find follows the first
		return first
	}
	if first == nil || gap == nil {
		return nil
	}
	return first.Add(first, gap.Mul(gap, mean))
}

// exactWait is [pity.wait] as a fraction, or nil.
func (p *pity) exactWait(since int, guaranteed bool) *big.Rat {
	wait, first := new(big.Rat).Inv(p.exactHit(len(p.hit)-1)), new(big.Rat)
	for k := range slices.Backward(p.hit) {
		if k < len(p.hit)-1 {
			wait.Add(wait.Mul(wait, complement(p.exactHit(k))), big.NewRat(1, 1))
		}
		if k == since {
			first.Set(wait)
		}
		if wait.Denom().BitLen() > maxBits {
			return nil
		}
	}
	switch {
	case guaranteed:
		return first
	case !p.game.Guarantee:
		wait.Quo(wait, p.share)
	}
	return first.Add(first, wait.Mul(wait, complement(p.share)))
}
