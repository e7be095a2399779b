package markov

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/coupon"
)

// A pity is the rules by which finds come.
type pity struct {
	game  gacha.Game
	base  *big.Rat // the rate of a hit
	share *big.Rat // of the hits, that are finds
	// hit[k] is the chance of a hit after k draws without one. The last holds from there on.
	hit        []float64
	find, miss float64 // share, and its complement
	since      int     // where the player stands in hit
}

func newPity(game gacha.Game) (*pity, error) {
	const longest = 100_000
	p := &pity{game: game, base: cmp.Or(game.Hit, game.Total())}
	p.share = new(big.Rat).Quo(game.Total(), p.base)
	p.find, _ = p.share.Float64()
	p.miss, _ = complement(p.share).Float64()
	rising := 0 // draws after which a soft pity is level
	for _, stage := range game.SoftPity {
		rising = stage.From + longest*stage.Rise.Sign()
	}
	for more := true; more; {
		if len(p.hit) == longest {
			return nil, coupon.TooLarge(engine.Say("too many draws would have to be added up"))
		}
		hit, _ := p.exactHit(len(p.hit)).Float64()
		p.hit, more = append(p.hit, hit), hit < 1 && (game.Pity > 0 || len(p.hit) < rising)
	}
	p.since = min(game.Since, len(p.hit)-1)
	return p, nil
}

func complement(chance *big.Rat) *big.Rat { return new(big.Rat).Sub(big.NewRat(1, 1), chance) }

// exactHit returns the chance of a hit after since draws without one.
func (p *pity) exactHit(since int) *big.Rat {
	hit, sure, last := p.base, big.NewRat(1, 1), since+1
	for _, stage := range slices.Backward(p.game.SoftPity) {
		if last >= stage.From {
			rise := big.NewRat(int64(last-stage.From+1), 1)
			hit, last = rise.Add(rise.Mul(rise, stage.Rise), hit), stage.From-1
		}
	}
	if since+1 == p.game.Pity || hit.Cmp(sure) > 0 {
		return sure
	}
	return hit
}

// wait returns the mean draws to the next find.
func (p *pity) wait(since int, guaranteed bool) float64 {
	toHit := func(since int) float64 {
		wait := 1 / p.hit[len(p.hit)-1]
		for _, hit := range slices.Backward(p.hit[since : len(p.hit)-1]) {
			wait = 1 + (wait - wait*hit)
		}
		return wait
	}
	switch {
	case guaranteed:
		return toHit(since)
	case p.game.Guarantee:
		return toHit(since) + p.miss*toHit(0)
	}
	return toHit(since) + p.miss*toHit(0)/p.find
}

// lanes returns 2 if it matters whether the next hit is guaranteed, and otherwise 1.
func (p *pity) lanes() int {
	if p.game.Guarantee {
		return 2
	}
	return 1
}

// A clock is the chance of each count of finds after some draws.
type clock struct {
	*pity
	items  *spread
	after  [][]chance // by finds, and then by tickets
	rows   []row      // for the counts from first on, outside which all is faint
	first  int
	toSure int     // draws left until the sure one
	done   float64 // the chance of so many finds that the set is finished
}

// A row is the chance of one count of finds, by the draws since the last hit.
type row struct {
	open, guaranteed []float64
	total            float64
}

func newClock(p *pity, items *spread) *clock {
	c := &clock{pity: p, items: items, toSure: p.game.SureDraw()}
	c.grow()
	start := &c.rows[0]
	if start.total = 1; p.game.Guaranteed {
		start.guaranteed[p.since] = 1
	} else {
		start.open[p.since] = 1
	}
	return c
}

// grow adds a row for one more find, unless that many leave nobody unfinished.
func (c *clock) grow() bool {
	finds := c.first + len(c.rows)
	if finds == len(c.after) {
		most := 0
		if c.game.Ceiling > 0 {
			most = int(c.items.states[0].missing)
		}
		c.after = append(c.after, c.items.chances(most))
		c.items.draw()
	}
	if c.after[finds][0].unfinished < over/1000 {
		return false
	}
	c.rows = append(c.rows, row{open: make([]float64, len(c.hit)), guaranteed: make([]float64, (c.lanes()-1)*len(c.hit))})
	return true
}

func (c *clock) draw() {
	found := 0.0 // by the row before
	if c.toSure--; c.toSure == 0 && c.first == 0 {
		found, c.after[0] = c.rows[0].total, nil
		c.rows, c.first = c.rows[1:], 1
	}
	for i := range c.rows {
		r := &c.rows[i]
		hits, rest := c.advance(r.open)
		sureHits, sureRest := c.advance(r.guaranteed)
		finds := hits * c.find
		missed := hits - finds
		if c.miss < c.find { // the smaller part keeps its digits, and the two add up
			missed = hits * c.miss
			finds = hits - missed
		}
		if r.open[0] += found; c.game.Guarantee {
			r.guaranteed[0] += missed
		} else {
			r.open[0] += missed
		}
		r.total, found = rest+sureRest+missed+found, finds+sureHits
	}
	switch {
	case found < c.items.floor:
	case c.grow():
		last := &c.rows[len(c.rows)-1]
		last.open[0], last.total = found, found
	default:
		c.done += found
	}
	for len(c.rows) > 0 && c.rows[0].total < c.items.floor {
		c.rows[0], c.after[c.first] = row{}, nil
		c.rows, c.first = c.rows[1:], c.first+1
	}
}

// advance moves a lane on by one draw, and returns the chance that left it by a hit, and the rest.
func (c *clock) advance(lane []float64) (hits, rest float64) {
	if len(lane) == 0 {
		return 0, 0
	}
	moved := 0.0
	for since, hit := range c.hit[:len(lane)] {
		mass := lane[since]
		lane[since], moved = moved, mass-mass*hit
		hits, rest = hits+mass*hit, rest+moved
	}
	lane[len(lane)-1] += moved
	return hits, rest
}

func (c *clock) chance(tickets int) chance {
	sum := chance{finished: c.done}
	for i, r := range c.rows {
		after := c.after[c.first+i]
		at := after[min(tickets, len(after)-1)]
		sum.finished += r.total * at.finished
		sum.unfinished += r.total * at.unfinished
	}
	return sum
}
