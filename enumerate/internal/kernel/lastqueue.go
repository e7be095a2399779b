package kernel

const lastQueueSize = 2048 // a power of two, with room for every move of a group

// A lastQueue holds moves of the last ball, on the colour planes alone. The kinds
// would matter only to risers, and all that a riser now does is to keep its column
// from emptying. That is known beforehand, and kept in the move's tag:
//
//	top cells   the columns that cannot become empty, or are so already
//	column 1    the lane of the move's state
//	column 2    the place of the armed piece drawn, or blockSlot
//	column 3    tie, plus the move's chain so far, less the state's longest
//
// Once the move has come to rest, its top cells include every occupied column.
type lastQueue struct {
	a, b, c, tag [lastQueueSize + vector]uint64
	changed      [lastQueueSize + vector]uint64 // tags of moves at rest that may change the outcome
	n, changes   int
}

const (
	slotShift = 1 * rows
	leadShift = 2 * rows
	tie       = 127 // so that a longer chain shows in one bit
	longer    = (tie + 1) << leadShift
	tagField  = 0xff
	blockSlot = maxArmed // the slot of a drawn block
)

// push adds a move if it is wanted.
func (q *lastQueue) push(n int, wanted bool, a, b, c, tag uint64) int {
	i := uint(n) % lastQueueSize
	q.a[i], q.b[i], q.c[i], q.tag[i] = a, b, c, tag
	return n + oneIf(wanted)
}

// startTag returns the part of a tag that all moves of a state share.
func startTag(g *group, lane int, full uint64) uint64 {
	return uint64(lane) | (tie+1-uint64(g.score[lane]>>chainShift))<<leadShift | top&^occupied(full)
}

// queueBlasts queues the draws of armed pieces. It leaves out those after which
// no block falls and no column is empty: with no new neighbours nothing matches,
// so the outcome stays as it was, unless this is the game's first chain.
func queueBlasts(q *lastQueue, g *group, bl *blasts) {
	n := q.n
	for lane := range min(g.n, lanes) {
		a, b, c := g.a[lane], g.b[lane], g.c[lane]
		full, armed := a|b|c, b&c
		numberedBlocks := (g.k0[lane] | g.k1[lane]) &^ armed
		start := startTag(g, lane, full)
		for i := range min(g.armed, maxArmed) {
			gone := bl.gone[i][lane]
			left := full &^ gone
			tag := start | uint64(i)<<slotShift | occupied(numberedBlocks|armed&^gone)
			matters := floating(left)&^armed | top&^(tag|occupied(left)) | tag&longer
			wanted := oneIf(matters != 0) & oneIf(bl.twins[i][lane] != 0)
			n = q.push(n, wanted != 0, a&left, b&left, c&left, tag)
		}
	}
	q.n = n
}

// queueBlocks queues the draws of numbered blocks. It leaves out those that make
// no match and empty no column, unless this is the game's first chain.
func queueBlocks(q *lastQueue, g *group) {
	n := q.n
	for lane := range min(g.n, lanes) {
		a, b, c := g.a[lane], g.b[lane], g.c[lane]
		full, numbered := a|b|c, g.k0[lane]|g.k1[lane]
		start, hits := startTag(g, lane, full)|blockSlot<<slotShift, numbered&^(b&c)
		if start&longer == 0 {
			hits &= triggers(a, b, c) | bottom&^(full>>1)
		}
		for ; hits != 0; hits &= hits - 1 {
			hit := hits & -hits
			n = q.push(n, true, a&^hit, b&^hit, c&^hit, start|occupied(numbered&^hit))
		}
	}
	q.n = n
}

// triggers returns every cell whose removal, alone, can make a match. The pieces
// above it drop one row, so it is between two blocks of a colour, or somewhere
// under a block whose colour is also diagonally below it.
func triggers(a, b, c uint64) uint64 {
	blocks := a | (b ^ c)
	between := (blocks &^ differs(a, b, c, 2) & (bottom * (column >> 2))) << 1
	under := down(blocks&(^differs(a, b, c, rows-1)|^differs(a, b, c, rows+1)<<(rows+1)), 1)
	under |= down(under, 1)
	under |= down(under, 2)
	under |= down(under, 4)
	return between | under
}

// lastRound lets every board of the queue fall and match once. A board on which no
// block is left floating leaves the queue, and is listed if it emptied a column or
// made a longer chain. Two short loops let the processor overlap more turns than one long.
func lastRound(q *lastQueue) {
	for i := range min(q.n, lastQueueSize) {
		a, b, c := q.a[i], q.b[i], q.c[i]
		d := descentOf(a | b | c)
		q.a[i], q.b[i], q.c[i] = d.fall(a), d.fall(b), d.fall(c)
	}
	n, changes := 0, q.changes
	for i := range min(q.n, lastQueueSize) {
		a, b, c := q.a[i], q.b[i], q.c[i]
		for floating(a|b|c)&^(b&c) != 0 { // armed pieces above every block may stay in the air
			d := descentOf(a | b | c)
			a, b, c = d.fall(a), d.fall(b), d.fall(c)
		}
		gone := matches(a, b, c)
		left := (a | b | c) &^ gone
		tag := q.tag[i] + uint64(oneIf(gone != 0))<<leadShift
		more := floating(left)&^(b&c) != 0
		n = q.push(n, more, a&left, b&left, c&left, tag)

		tag |= occupied(left)
		q.changed[uint(changes)%lastQueueSize] = tag
		changes += oneIf(!more) & oneIf(tag&(top|longer) != top)
	}
	q.n, q.changes = n, changes
}
