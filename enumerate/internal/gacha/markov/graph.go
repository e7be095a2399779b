package markov

import (
	"cmp"
	"context"
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/coupon"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// A graph holds what a player may come to lack, and how one step changes that. A
// step is a draw or, under pity, a find: a hit that is one of the items. Edges lead
// only to later states, and a step that follows none changes nothing.
type graph struct {
	states []state // the start is the first, and the finished set the last
	edges  []edge
	whole  [2]*big.Int   // the ways of taking a step; in a box, the first
	ways   [][2]*big.Int // of taking each edge; nil if there are more than maxExactEdges
}

// Pairs of values are for a usual draw and for a bundle's last.
const usual, lastSlot = 0, 1

type state struct {
	first, end    int32 // its edges
	missing, held int32 // the fewest copies that finish, and the items completed since the start
	leave         [2]float64
}

type edge struct {
	to     int32
	chance [2]float64
}

// A group is the items of one kind that lack as many copies. Items of a kind are interchangeable.
type group struct{ kind, lacks, items uint16 }

// A holding is the groups that lack a copy, with the fewest lacking first.
type holding []group

// with returns h with items more in a group, or fewer. It may change h.
func (h holding) with(kind, lacks uint16, items int) holding {
	at, found := slices.BinarySearchFunc(h, group{kind: kind, lacks: lacks}, func(a, b group) int {
		return cmp.Or(cmp.Compare(a.lacks, b.lacks), cmp.Compare(a.kind, b.kind))
	})
	switch {
	case lacks == 0 || items == 0:
		return h
	case !found:
		return slices.Insert(h, at, group{kind, lacks, uint16(items)})
	case int(h[at].items)+items == 0:
		return slices.Delete(h, at, at+1)
	}
	h[at].items += uint16(items)
	return h
}

// gain returns a new holding, in which so many items of g have one more copy.
func (h holding) gain(g group, items int) holding {
	return append(make(holding, 0, len(h)+1), h...).with(g.kind, g.lacks, -items).with(g.kind, g.lacks-1, items)
}

func (h holding) items() (items int) {
	for _, g := range h {
		items += int(g.items)
	}
	return items
}

func (h holding) copies() (copies int) { return h.cheapest(h.items()) }

// cheapest returns the fewest copies that complete some of the items.
func (h holding) cheapest(items int) (copies int) {
	for _, g := range h {
		taken := max(min(items, int(g.items)), 0)
		copies, items = copies+taken*int(g.lacks), items-taken
	}
	return copies
}

func (h holding) key() string {
	key := make([]byte, 0, 6*len(h))
	for _, g := range h {
		for _, field := range [...]uint16{g.kind, g.lacks, g.items} {
			key = binary.BigEndian.AppendUint16(key, field)
		}
	}
	return string(key)
}

// A builder lists the states and edges of a game.
type builder struct {
	game  gacha.Game
	whole [2]*big.Int
	kinds [][2]*big.Int // an item's ways of being drawn; in a box, less the copies that it lacks
	start holding
	spare int // items that may stay incomplete
}

func newBuilder(game gacha.Game) *builder {
	b := &builder{game: game, spare: len(game.Rates) - game.Needed()}
	var weights [2][]*big.Int
	weights[usual], b.whole[usual] = game.Weights()
	switch {
	case game.Box > 0:
		box := big.NewInt(int64(game.Box))
		for item, weight := range weights[usual] {
			weight.Quo(weight.Mul(weight, box), b.whole[usual]).Sub(weight, big.NewInt(int64(game.Lacks(item))))
		}
		b.whole[usual] = box
	case game.Pack > 0:
		b.whole[usual] = binomial(int(b.whole[usual].Int64()), game.Pack)
	case len(game.LastSlot) == 0:
		b.whole[usual] = new(big.Int)
		for _, weight := range weights[usual] {
			b.whole[usual].Add(b.whole[usual], weight)
		}
	}
	weights[lastSlot], b.whole[lastSlot] = weights[usual], b.whole[usual]
	if len(game.LastSlot) > 0 {
		weights[lastSlot], b.whole[lastSlot] = gacha.Game{Rates: game.LastSlot}.Weights()
	}
	// Kinds are sorted, as the order in which rates were typed must not reach the last digit.
	order := func(a, b [2]*big.Int) int { return cmp.Or(a[usual].Cmp(b[usual]), a[lastSlot].Cmp(b[lastSlot])) }
	for item := range game.Rates {
		b.kinds = append(b.kinds, [2]*big.Int{weights[usual][item], weights[lastSlot][item]})
	}
	ofItem := slices.Clone(b.kinds)
	slices.SortFunc(b.kinds, order)
	for item, ways := range ofItem {
		kind, _ := slices.BinarySearchFunc(b.kinds, ways, order)
		b.start = b.start.with(uint16(kind), uint16(game.Lacks(item)), 1)
	}
	return b
}

func binomial(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }

// moves yields each step that brings a copy, with its ways.
func (b *builder) moves(h holding, yield func(holding, [2]*big.Int) bool) {
	if b.game.Pack > 0 {
		b.packs(h, h, b.game.Pack, int(b.game.Rates[0].Denom().Int64()), big.NewInt(1), yield)
		return
	}
	for _, g := range h {
		ways := b.kinds[g.kind]
		for slot, each := range ways {
			if b.game.Box > 0 {
				each = big.NewInt(each.Int64() + int64(g.lacks))
			}
			ways[slot] = new(big.Int).Mul(each, big.NewInt(int64(g.items)))
		}
		if ways[usual].Sign()+ways[lastSlot].Sign() > 0 && !yield(h.gain(g, 1), ways) {
			return
		}
	}
}

// packs yields each way to fill a pack's open places from some items: the groups
// left, and others that bring nothing. The places filled so far have led to h.
func (b *builder) packs(h, left holding, places, items int, ways *big.Int, yield func(holding, [2]*big.Int) bool) bool {
	if len(left) == 0 || places == 0 {
		ways = new(big.Int).Mul(ways, binomial(items, places))
		return places == b.game.Pack || yield(h, [2]*big.Int{ways, ways})
	}
	g := left[0]
	items -= int(g.items)
	for taken := max(places-items, 0); taken <= min(places, int(g.items)); taken++ {
		more := binomial(int(g.items), taken)
		if !b.packs(h.gain(g, taken), left[1:], places-taken, items, more.Mul(more, ways), yield) {
			return false
		}
	}
	return true
}

// build lists the states by the copies that they lack, the most first.
func (b *builder) build(ctx context.Context) (*graph, error) {
	type level struct { // the states that lack as many copies, and the edges that wait for their numbers
		index    map[string]int32
		holdings []holding
		edges    []int32
	}
	g := &graph{whole: b.whole}
	levels, size := make(map[int]*level), 0
	levels[b.start.copies()] = &level{holdings: []holding{b.start}}
	add := func(to holding, ways [2]*big.Int) bool {
		e := edge{to: -1, chance: [2]float64{ratio(ways[usual], b.whole[usual]), ratio(ways[lastSlot], b.whole[lastSlot])}}
		if to.items() > b.spare {
			l := cmp.Or(levels[to.copies()], &level{index: map[string]int32{}})
			key, known := to.key(), false
			if e.to, known = l.index[key]; !known {
				e.to, l.holdings = int32(len(l.holdings)), append(l.holdings, to)
				l.index[key], size = e.to, size+1+len(to)/8
			}
			levels[to.copies()], l.edges = l, append(l.edges, int32(len(g.edges)))
		}
		if g.edges = append(g.edges, e); len(g.edges) <= maxExactEdges {
			g.ways = append(g.ways, ways)
		}
		size += 1 + b.game.Pack*b.game.Pack/50 // the ways of a large pack are long numbers
		return size <= maxSize
	}
	for copies := b.start.copies(); len(levels) > 0; copies-- {
		l := cmp.Or(levels[copies], &level{})
		delete(levels, copies)
		for _, e := range l.edges {
			g.edges[e].to += int32(len(g.states))
		}
		for _, h := range l.holdings {
			s := state{first: int32(len(g.edges)), missing: int32(h.cheapest(h.items() - b.spare)), held: int32(b.start.items() - h.items())}
			if b.moves(h, add); size > maxSize {
				return nil, coupon.TooLarge(engine.Say("its items and copies combine in more than %d ways", maxSize))
			}
			s.end = int32(len(g.edges))
			g.states = append(g.states, s)
		}
		if err := pool.Err(ctx); err != nil {
			return nil, err
		}
	}
	g.finish()
	return g, nil
}

// finish adds the last state, leads to it the edges that finish the set, and sums each state's chances.
func (g *graph) finish() {
	for i := range g.states {
		s := &g.states[i]
		for j := s.first; j < s.end; j++ {
			e := &g.edges[j]
			if e.to < 0 {
				e.to = int32(len(g.states))
			}
			s.leave[usual] += e.chance[usual]
			s.leave[lastSlot] += e.chance[lastSlot]
		}
	}
	g.states = append(g.states, state{})
	if len(g.edges) > maxExactEdges {
		g.ways = nil
	}
}

// ratio returns ways/whole, though both may be too large for a float.
func ratio(ways, whole *big.Int) float64 {
	if excess := whole.BitLen() - 1000; excess > 0 {
		ways, whole = new(big.Int).Rsh(ways, uint(excess)), new(big.Int).Rsh(whole, uint(excess))
	}
	a, _ := ways.Float64()
	b, _ := whole.Float64()
	return a / b
}
