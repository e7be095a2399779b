package kernel

import "github.com/lottaodds/lotta/engine/meteor"

// slots is a power of two with room for every armed piece and for blockSlot.
const slots = 32

// blasts holds what each armed piece does when it is drawn, for every board of a
// group. Arrays go by the piece's place among its board's armed pieces, then by lane.
type blasts struct {
	piece [slots][lanes]uint64 // its cell
	// gone is every piece that it removes, or that those it sets off remove.
	gone [slots][lanes]uint64
	// twins is the armed pieces that remove just the same, so that one move serves
	// for them all. It is 0 for all but the first of them.
	twins [slots][lanes]uint64
}

// find works out the blasts of a group.
func (bl *blasts) find(f *Field, g *group) {
	if g.armed == 0 {
		return
	}
	if f.reach.rules == (meteor.Rules{}) {
		f.backend.aim(bl, g, f.reach)
	} else {
		aim(bl, g, f.reach) // the assembly knows the standard shapes only
	}
	f.backend.setOff(bl, g)
	f.backend.pairTwins(bl, g)
}

// aim finds the armed pieces, and what each would remove by itself.
func aim(bl *blasts, g *group, r *reach) {
	for lane := range min((g.n+vector-1)/vector*vector, lanes) { // the assembly may go on from here
		k0, k1 := g.k0[lane], g.k1[lane]
		armed, full := g.b[lane]&g.c[lane], g.a[lane]|g.b[lane]|g.c[lane]
		for i := range min(g.armed, maxArmed) {
			kind, cell := kindAt(k0, k1, armed)
			bl.piece[i][lane] = armed & -armed
			bl.gone[i][lane] = r.cells[kind][cell] & full
			armed &= armed - 1
		}
	}
}

// setOff adds to each blast those of the pieces that it sets off, and theirs in
// turn. That is a transitive closure, here by Warshall's algorithm: each piece in
// turn lends its blast to all that reach it. Two lend at once, to halve the stores.
func setOff(bl *blasts, g *group) {
	var scratch [slots]uint64
	gone := scratch[:g.armed]
	for lane := range min(g.n, lanes) {
		var reached uint64
		for i := range gone {
			gone[i] = bl.gone[i%slots][lane]
			reached |= gone[i] ^ bl.piece[i%slots][lane]
		}
		var lenders [slots]uint8 // a piece that no other reaches has nobody to lend to
		n := uint(0)
		for i := range gone {
			lenders[n%slots] = uint8(i)
			n += uint(oneIf(reached&bl.piece[i%slots][lane] != 0))
		}
		for l := uint(0); l < n; l += 2 { // after an odd number, the pair is made up by any piece
			j, k := lenders[l%slots]%slots, lenders[(l+1)%slots]%slots
			first, second := bl.piece[j][lane], bl.piece[k][lane]
			x, y := scratch[j], scratch[k]
			x, y = addIf(x&second != 0, x, y), addIf(y&first != 0, y, x)
			for i, blast := range gone {
				blast = addIf(blast&first != 0, blast, x)
				gone[i] = addIf(blast&second != 0, blast, y)
			}
		}
		for i := range gone {
			bl.gone[i%slots][lane] = gone[i]
		}
	}
}

// pairTwins finds the pieces whose blasts are the same. It looks each up in a
// small hash table, and so may miss a pair, which then is played twice.
func pairTwins(bl *blasts, g *group) {
	var firstWith [lanes][64]uint8
	for i := range min(g.armed, maxArmed) {
		gone, piece, twins := &bl.gone[i], &bl.piece[i], &bl.twins[i]
		for lane := range min(g.n, lanes) {
			entry := &firstWith[lane][gone[lane]*0x9e3779b97f4a7c15>>58]
			first := int(*entry % slots)
			first ^= (first ^ i) & -oneIf(bl.gone[first][lane] != gone[lane])
			*entry, twins[lane] = uint8(first), 0
			bl.twins[first%slots][lane] |= piece[lane]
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
