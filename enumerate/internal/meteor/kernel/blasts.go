package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine/meteor"
)

// slots is a power of two with room for every stack and for blockSlot.
const slots = 32

// blasts holds what the armed pieces do when they are drawn, for every board of a group.
//
// They are taken by stacks. A stack is a meteor, or bombs that stand directly on each
// other, and so always go off together. Arrays go by the stack's slot, which is its
// place among those of its board, and then by lane.
type blasts struct {
	// stack is the armed pieces whose draws are this slot's move. At first they are those of
	// the stack. Then twins, which are stacks that remove just the same, are all put in the first of their slots.
	stack [slots][lanes]uint64
	// gone is every piece that the move removes, by itself or through those that it sets off.
	gone [slots][lanes]uint64
}

// stackBases returns the lowest cell of each stack, given the armed pieces and the plane k1.
func stackBases(armed, k1 uint64) uint64 {
	bombs := armed &^ k1
	return armed &^ (bombs & up(bombs, 1))
}

// find works out the blasts of a group.
func (bl *blasts) find(f *Field, g *group) {
	if g.stacks == 0 {
		return
	}
	if f.reach.rules.Flight == meteor.Down {
		f.backend.aim(bl, g, f.reach)
	} else {
		aim(bl, g, f.reach) // the vector code knows no other flight
	}
	f.backend.setOff(bl, g)
	f.backend.pairTwins(bl, g)
}

// aim finds the stacks, and what each would remove by itself.
func aim(bl *blasts, g *group, r *reach) {
	stacks := uint(min(g.stacks, maxMoves))
	for lane := range min((g.n+vector-1)/vector*vector, lanes) { // vector code may go on from here
		k0, k1 := g.k0[lane], g.k1[lane]
		armed, full, slot := g.b[lane]&g.c[lane], g.a[lane]|g.b[lane]|g.c[lane], uint(0)
		for bombs, bases := armed&^k1, stackBases(armed, k1)&^k1; bombs != 0; slot++ {
			bases &= bases - 1
			stack := bombs & (bases - 1) &^ bases // all that is left below the next base
			bombs ^= stack
			bl.stack[slot%slots][lane], bl.gone[slot%slots][lane] = stack, r.blast(stack)&full
		}
		for meteors := armed & k1; slot < stacks; slot++ {
			cell := uint(bits.TrailingZeros64(meteors|1<<noCell)) % 64
			bl.stack[slot%slots][lane], bl.gone[slot%slots][lane] = meteors&-meteors, r.cells[uint(meteor.Right)+uint(k0>>cell&1)][cell]&full
			meteors &= meteors - 1
		}
	}
}

// A quad is four lanes of a slot. Loops take that many at once, so that no instruction waits for the one before.
type quad = [4]uint64

func quadAt(array *[slots][lanes]uint64, slot, lane uint) *quad {
	return (*quad)(array[slot%slots][lane%lanes&^3:])
}

// setOff adds to each blast those of the stacks that it sets off, and theirs in
// turn. That is a transitive closure, here by Warren's algorithm: each stack
// takes in those before it that it reaches, and in a second pass those after it.
func setOff(bl *blasts, g *group) {
	stacks := uint(g.stacks)
	for lane := uint(0); lane < uint(g.n); lane += 4 {
		for slot := uint(1); slot < stacks; slot++ {
			bl.takeIn(lane, slot, 0, slot)
		}
		for slot := uint(0); slot < stacks-1; slot++ {
			bl.takeIn(lane, slot, slot+1, stacks)
		}
	}
}

// takeIn adds to the blasts of a quad those that they reach among the slots from up to to.
func (bl *blasts) takeIn(lane, slot, from, to uint) {
	own := quadAt(&bl.gone, slot, lane)
	w, x, y, z := own[0], own[1], own[2], own[3]
	for other := from; other < to; other++ {
		stack, gone := quadAt(&bl.stack, other, lane), quadAt(&bl.gone, other, lane)
		w, x = addIf(w&stack[0] != 0, w, gone[0]), addIf(x&stack[1] != 0, x, gone[1])
		y, z = addIf(y&stack[2] != 0, y, gone[2]), addIf(z&stack[3] != 0, z, gone[3])
	}
	own[0], own[1], own[2], own[3] = w, x, y, z
}

// pairTwins finds the stacks whose blasts are the same. It looks each up in a
// small hash table, and so may miss a pair, which then is played twice.
func pairTwins(bl *blasts, g *group) {
	n, stacks := min(g.n, lanes), min(g.stacks, maxMoves)
	hash := func(gone uint64) uint64 { return gone * 0x9e3779b97f4a7c15 >> 57 }
	var firstWith [lanes][128]uint8 // by its hash, the first slot that has a blast
	for slot := stacks - 1; slot >= 0; slot-- {
		for lane, gone := range bl.gone[slot][:n] {
			firstWith[lane][hash(gone)] = uint8(slot)
		}
	}
	var firsts [lanes]uint8
	var moved [lanes]uint64
	for slot := 1; slot < stacks; slot++ {
		own := &bl.stack[slot]
		for lane, gone := range bl.gone[slot][:n] {
			first := firstWith[lane][hash(gone)] % slots
			twins := addIf(bl.gone[first][lane] == gone, 0, own[lane])
			firsts[lane], moved[lane], own[lane] = first, twins, own[lane]^twins
		}
		for lane, first := range firsts[:n] {
			bl.stack[first%slots][lane] |= moved[lane]
		}
	}
}

// addIf is written so that it compiles to a conditional move.
func addIf(condition bool, cells, more uint64) uint64 {
	if more |= cells; condition {
		return more
	}
	return cells
}
