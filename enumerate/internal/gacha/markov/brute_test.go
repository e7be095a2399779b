package markov

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"

	"github.com/lottaodds/lotta/engine/gacha"
)

// A brute follows every way in which a small game can go. It shares nothing with the solver.
type brute struct{ gacha.Game }

type player struct {
	got        [3]int // copies drawn of each item, up to those that it lacks
	since      int
	guaranteed bool
}

func float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}

// lacks returns what each item lacks, the least first.
func (b brute) lacks(p player) (lacks []int) {
	for item := range b.Rates {
		lacks = append(lacks, b.Lacks(item)-p.got[item])
	}
	slices.Sort(lacks)
	return lacks
}

func (b brute) isFinished(p player, draws int) bool {
	missing := 0
	for _, copies := range b.lacks(p)[:b.Needed()] {
		missing += copies
	}
	return int64(missing) <= b.Tickets(int64(draws))
}

func (b brute) with(p player, item int) player {
	if item < len(b.Rates) {
		p.got[item] = min(p.got[item]+1, b.Lacks(item))
	}
	return p
}

// open visits the outcome of each pack.
func (b brute) open(p player, visit func(player, float64)) {
	all := b.Rates[0].Denom().Int64()
	for pack := range uint(1) << all {
		if next := p; bits.OnesCount(pack) == b.Pack {
			for item := range int(all) {
				if pack>>item&1 == 1 {
					next = b.with(next, item)
				}
			}
			visit(next, 1/float64(new(big.Int).Binomial(all, int64(b.Pack)).Int64()))
		}
	}
}

// draw visits each outcome of the nth draw.
func (b brute) draw(p player, nth int, visit func(player, float64)) {
	if b.Pack > 0 {
		b.open(p, visit)
		return
	}
	blank, total, base := 1.0, float(b.Total()), float(cmp.Or(b.Hit, b.Total()))
	hit := base
	rise := 0.0
	for k := 1; k <= p.since+1; k++ {
		for _, stage := range b.SoftPity {
			if stage.From == k {
				rise = float(stage.Rise)
			}
		}
		hit = min(hit+rise, 1)
	}
	if p.since+1 == b.Pity {
		hit = 1
	}
	if nth == b.SureBy && p.got == [3]int{} && slices.Max(append([]int{0}, b.Owned...)) == 0 {
		hit, p.guaranteed = 1, true
	}
	for item, rate := range b.Rates {
		chance := hit * float(rate) / cmp.Or(base, 1)
		switch {
		case b.Box > 0 && p.got[item] == b.Lacks(item):
			chance = 0 // its other prizes are as good as blanks
		case b.Box > 0:
			chance = (float(new(big.Rat).Mul(rate, big.NewRat(int64(b.Box), 1))) - float64(p.got[item])) / float64(b.Box-nth+1)
		case len(b.LastSlot) > 0 && nth%b.Bundle == 0:
			chance = float(b.LastSlot[item])
		case p.guaranteed:
			chance = hit * float(rate) / total
		}
		visit(b.with(player{got: p.got}, item), chance)
		blank -= chance
	}
	if b.HasPity() || b.Guarantee {
		visit(player{got: p.got, guaranteed: b.Guarantee}, blank-(1-hit))
		if blank = 1 - hit; b.HasPity() {
			p.since = min(p.since+1, 30) // no test's rate changes later
		}
	}
	visit(p, blank)
}

// solve returns the chance of being unfinished after 0, 1, … draws until there is none, the
// mean draws that are paid for, and the mean draws made with each count of complete items.
func (b brute) solve() (unfinished []float64, mean float64, steps []float64) {
	layer := map[player]float64{{since: b.Since, guaranteed: b.Guaranteed}: 1}
	steps = make([]float64, b.Needed())
	for draws := 0; len(layer) > 0; draws++ {
		total, next := 0.0, map[player]float64{}
		for p, chance := range layer {
			if b.isFinished(p, draws) || chance < 1e-18 {
				continue
			}
			total += chance
			steps[slices.IndexFunc(b.lacks(p), func(copies int) bool { return copies > 0 })] += chance
			b.draw(p, draws+1, func(to player, move float64) {
				if move > 1e-14 {
					next[to] += chance * move
				}
			})
		}
		if bundle := max(b.Bundle, 1); draws%bundle == 0 {
			mean += total * float64(min(draws+bundle, cmp.Or(b.Box, draws+bundle))-draws)
		}
		unfinished, layer = append(unfinished, total), next
	}
	return unfinished, mean, steps[b.Held():]
}
