package kernel

import "github.com/lottaodds/lotta/engine/meteor"

// blasts holds what each armed piece does when it is drawn, for every board of a
// group. Arrays go by the piece's place among its board's armed pieces, then by lane.
type blasts struct {
	piece [maxArmed][lanes]uint64 // its cell
	// gone is every piece that it removes, or that those it sets off remove.
	gone [maxArmed + 1][lanes]uint64
	// twins is the armed pieces that remove just the same, so that one move serves
	// for them all. It is 0 for all but the first of them.
	twins [maxArmed + 1][lanes]uint64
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
// turn. That is a transitive closure, which Warren's algorithm finds in two
// passes: each blast takes in the earlier ones that it reaches, then the later ones.
func setOff(bl *blasts, g *group) {
	for i := 1; i < g.armed; i++ {
		bl.takeIn(g, i, 0, i)
	}
	for i := range g.armed - 1 {
		bl.takeIn(g, i, i+1, g.armed)
	}
}

func (bl *blasts) takeIn(g *group, i, from, to int) {
	for lane := 0; lane < min(g.n, lanes-3); lane += 4 { // four at once, or each step would wait for the last
		row := (*[4]uint64)(bl.gone[i][lane:])
		w, x, y, z := row[0], row[1], row[2], row[3]
		for j := max(from, 0); j < min(to, maxArmed); j++ {
			piece, gone := (*[4]uint64)(bl.piece[j][lane:]), (*[4]uint64)(bl.gone[j][lane:])
			w = addIf(w&piece[0] != 0, w, gone[0])
			x = addIf(x&piece[1] != 0, x, gone[1])
			y = addIf(y&piece[2] != 0, y, gone[2])
			z = addIf(z&piece[3] != 0, z, gone[3])
		}
		*row = [4]uint64{w, x, y, z}
	}
}

// pairTwins finds the pieces whose blasts are the same.
func pairTwins(bl *blasts, g *group) {
	armed := min(g.armed, maxArmed)
	for lane := range min(g.n, lanes) {
		var paired uint64
		for i := range armed {
			gone, twins := bl.gone[i][lane], bl.piece[i][lane]
			for j := i + 1; j < armed; j++ {
				twins = addIf(bl.gone[j][lane] == gone, twins, bl.piece[j][lane])
			}
			bl.twins[i][lane] = twins &^ paired
			paired |= twins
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
