package coupon

import (
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine/gacha"
)

// A chain is the plain Markov chain of a small game, in fractions. It shares
// nothing with the solver.
type chain struct{ gacha.Game }

type holding [5]int // copies lacking, item by item

func (c chain) start() (h holding) {
	for item := range c.Rates {
		h[item] = c.Lacks(item)
	}
	return h
}

func (c chain) isFinished(h holding, draws int64) bool {
	lacks := h[:len(c.Rates)]
	slices.Sort(lacks)
	missing := 0
	for _, copies := range lacks[:c.Needed()] {
		missing += copies
	}
	return int64(missing) <= c.Tickets(draws)
}

// moves calls visit for each useful draw, and returns the chance of any.
func (c chain) moves(h holding, visit func(holding, *big.Rat)) *big.Rat {
	useful := new(big.Rat)
	for item, rate := range c.Rates {
		if next := h; h[item] > 0 && rate.Sign() > 0 {
			next[item]--
			useful.Add(useful, rate)
			visit(next, rate)
		}
	}
	return useful
}

// unfinished returns the chance of being unfinished after 0 to last draws.
func (c chain) unfinished(last int64) (chances []*big.Rat) {
	layer := map[holding]*big.Rat{c.start(): big.NewRat(1, 1)}
	for draws := range last + 1 {
		total, next := new(big.Rat), map[holding]*big.Rat{}
		for h, chance := range layer {
			if c.isFinished(h, draws) {
				continue
			}
			total.Add(total, chance)
			move := func(to holding, rate *big.Rat) {
				if next[to] == nil {
					next[to] = new(big.Rat)
				}
				next[to].Add(next[to], new(big.Rat).Mul(chance, rate))
			}
			move(h, complement(c.moves(h, move)))
		}
		chances, layer = append(chances, total), next
	}
	return chances
}

func (c chain) mean() *big.Rat {
	if c.Ceiling == 0 {
		return c.meanFrom(c.start(), map[holding]*big.Rat{})
	}
	mean := new(big.Rat)
	for _, chance := range c.unfinished(c.Ceiling * int64(c.Missing())) {
		mean.Add(mean, chance)
	}
	return mean
}

func (c chain) meanFrom(h holding, known map[holding]*big.Rat) *big.Rat {
	if c.isFinished(h, 0) {
		return new(big.Rat)
	}
	if known[h] == nil {
		mean := big.NewRat(1, 1)
		useful := c.moves(h, func(to holding, rate *big.Rat) {
			mean.Add(mean, new(big.Rat).Mul(rate, c.meanFrom(to, known)))
		})
		known[h] = mean.Quo(mean, useful)
	}
	return known[h]
}

func complement(chance *big.Rat) *big.Rat { return new(big.Rat).Sub(big.NewRat(1, 1), chance) }
