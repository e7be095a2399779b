package gacha

import (
	"cmp"
	"math/big"
	"math/rand/v2"
	"slices"
)

// A machine makes one draw after another, just as the rules are worded. It is the
// plain engine of games whose draws are not independent. A prize is the number of
// an item, or a greater number for anything else.
type machine struct {
	game           Game
	usual, last    []float64 // the running sums of the rates, and of the last slot's
	hit            float64
	rises          []float64 // of each stage
	sure           int64     // the draw that is one of the items; 0 once one has come
	since          int
	guaranteed     bool
	prizes, origin []int // of a box or of packs; and the place that each one drawn came from
	drawn          [1]int
}

func newMachine(game Game) *machine {
	m := &machine{game: game, usual: runningSums(game.Rates), last: runningSums(game.LastSlot)}
	m.hit, _ = cmp.Or(game.Hit, game.Total()).Float64()
	for _, stage := range game.SoftPity {
		rise, _ := stage.Rise.Float64()
		m.rises = append(m.rises, rise)
	}
	switch {
	case game.Box > 0:
		for item := range game.Rates {
			m.prizes = append(m.prizes, slices.Repeat([]int{item}, game.prizes(item))...)
		}
		m.prizes = append(m.prizes, slices.Repeat([]int{len(game.Rates)}, game.Box-len(m.prizes))...)
	case game.Pack > 0:
		m.prizes = make([]int, game.Rates[0].Denom().Int64())
		for prize := range m.prizes {
			m.prizes[prize] = prize
		}
	}
	return m
}

func runningSums(rates []*big.Rat) []float64 {
	sums, total := make([]float64, len(rates)), new(big.Rat)
	for item, rate := range rates {
		sums[item], _ = total.Add(total, rate).Float64()
	}
	return sums
}

func (m *machine) reset() {
	m.since, m.guaranteed, m.sure = m.game.Since, m.game.Guaranteed, int64(m.game.SureDraw())
	m.putBack()
}

// draw returns the prizes of a run's nth draw, from 1. They last until the next call.
func (m *machine) draw(random *rand.Rand, nth int64) []int {
	switch g := &m.game; {
	case g.Box > 0:
		return m.takeOut(random, 1)
	case g.Pack > 0:
		m.putBack()
		return m.takeOut(random, g.Pack)
	case len(g.LastSlot) == 0:
		m.drawn[0] = m.drawWithPity(random, nth == m.sure)
	case nth%int64(g.Bundle) == 0:
		m.drawn[0] = itemAt(m.last, random.Float64())
	default:
		m.drawn[0] = itemAt(m.usual, random.Float64())
	}
	return m.drawn[:]
}

func (m *machine) drawWithPity(random *rand.Rand, sure bool) int {
	g, blank := &m.game, len(m.usual)
	m.since++
	chance, last := m.hit, m.since
	for i, stage := range slices.Backward(g.SoftPity) {
		if last >= stage.From {
			chance, last = chance+m.rises[i]*float64(last-stage.From+1), stage.From-1
		}
	}
	if !sure && m.since != g.Pity && random.Float64() >= chance {
		return blank
	}
	among := m.hit
	if m.guaranteed || sure {
		among = m.usual[blank-1]
	}
	item := itemAt(m.usual, random.Float64()*among)
	m.since, m.guaranteed = 0, g.Guarantee && item == blank
	if item != blank {
		m.sure = 0
	}
	return item
}

// itemAt returns the first item whose running sum is above x.
func itemAt(sums []float64, x float64) int {
	item, _ := slices.BinarySearchFunc(sums, x, func(sum, x float64) int { return cmp.Or(cmp.Compare(sum, x), -1) })
	return item
}

// takeOut draws count of the prizes that are still in.
func (m *machine) takeOut(random *rand.Rand, count int) []int {
	for range count {
		out := len(m.origin)
		from := out + random.IntN(len(m.prizes)-out)
		m.prizes[out], m.prizes[from], m.origin = m.prizes[from], m.prizes[out], append(m.origin, from)
	}
	return m.prizes[len(m.origin)-count : len(m.origin)]
}

// putBack returns each prize to its place, so that a run does not depend on those before it.
func (m *machine) putBack() {
	for out, from := range slices.Backward(m.origin) {
		m.prizes[out], m.prizes[from] = m.prizes[from], m.prizes[out]
	}
	m.origin = m.origin[:0]
}
