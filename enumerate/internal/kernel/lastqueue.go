package kernel

const lastQueueSize = 2048 // a power of two, with room for every move of a group and for its states

// A lastQueue holds moves of the last ball, on the colour planes alone. The kinds
// would matter only to risers, and all that a riser now does is to keep its chest
// closed. That is known beforehand, and kept in the move's tag, which is laid out as a board:
//
//	row 9    |         the lids of the chests that the move may open          |
//	rows 1-8 |   lane   |   slot   |   lead   |        |        |      |      |
//	           column 1   column 2   column 3
//
// The lane is that of the move's state. The slot is that of the stack drawn, or
// blockSlot. The lead is tie, plus the move's chain so far, less the state's
// longest. Once the move has come to rest, the lids are those that it did open.
type lastQueue struct {
	a, b, c, tag [lastQueueSize + vector]uint64
	changed      [lastQueueSize + vector]uint64 // tags of moves at rest that change the outcome

	// Scratch, from one pass of a round to the next.
	cells, rested [lastQueueSize + vector]uint64
	places        [lastQueueSize]uint16

	n, changes int
	lids       lids
}

const (
	slotShift = 1 * rows
	blockSlot = maxMoves // the slot of a drawn block

	leadShift = 2 * rows
	leadField = 1<<(rows-1) - 1
	tie       = leadField / 2          // the lead of a chain as long as the state's
	longer    = (tie + 1) << leadShift // the one bit that all greater leads have
)

// put writes a move at place i.
func (q *lastQueue) put(i int, a, b, c, tag uint64) {
	n := wrap(i, lastQueueSize)
	q.a[n], q.b[n], q.c[n], q.tag[n] = a, b, c, tag
}

// startTag returns the part of a tag that all moves of a state share, with the lids of all its closed chests.
func (q *lastQueue) startTag(g *group, lane int, full uint64) uint64 {
	return uint64(lane) | (tie+1-uint64(g.score[lane]>>chainShift))<<leadShift | q.lids.over(full)
}

// queueBlasts queues the draws of armed pieces. It leaves out those after which
// no block falls and no chest opens: with no new neighbours nothing matches.
func queueBlasts(q *lastQueue, g *group, bl *blasts) {
	var tags [lanes]uint64
	for lane := range min(g.n, lanes) {
		a, b, c := g.a[lane], g.b[lane], g.c[lane]
		tags[lane] = q.startTag(g, lane, a|b|c) &^ q.lids.over((g.k0[lane]|g.k1[lane])&^(b&c))
	}
	for slot := range min(g.stacks, maxMoves) {
		n := 0 // the lanes in which this slot is a move
		for lane := range min(g.n, lanes) {
			q.places[wrap(n, lanes)] = uint16(lane)
			n += oneIf(bl.stack[slot][lane] != 0)
		}
		q.queueSlot(g, q.places[:n], &bl.gone[slot], &tags, uint64(slot)<<slotShift)
	}
	q.fall()
}

// queueSlot does one slot of queueBlasts in the lanes listed, given its blasts, the lanes' tags, and its own part of a tag.
func (q *lastQueue) queueSlot(g *group, listed []uint16, gone, tags *[lanes]uint64, slot uint64) {
	n := q.n
	for _, lane := range listed {
		lane %= lanes
		kept, tag := ^gone[lane], tags[lane]|slot
		a, b, c := g.a[lane]&kept, g.b[lane]&kept, g.c[lane]&kept
		q.put(n, a, b, c, tag)
		left := a | b | c
		n += oneIf(overGap(left)&blocksOf(a, b, c)|tag&top&^q.lids.over(left) != 0)
	}
	q.n = n
}

// queueBlocks queues the draws of numbered blocks. It leaves out those that make
// no match and empty no column.
func queueBlocks(q *lastQueue, g *group) {
	n, lids := q.n, q.lids
	for lane := range min(g.n, lanes) {
		a, b, c := g.a[lane], g.b[lane], g.c[lane]
		full, numbered := a|b|c, g.k0[lane]|g.k1[lane]
		start, alone := q.startTag(g, lane, full)|blockSlot<<slotShift, bottom&^(full>>1)
		for hits := numbered &^ (b & c) & (triggers(a, b, c) | alone); hits != 0; hits &= hits - 1 {
			hit := hits & -hits
			q.put(n, takeOut(a, hit), takeOut(b, hit), takeOut(c, hit), start&^lids.over(numbered^hit))
			n++
		}
	}
	q.n = n
}
