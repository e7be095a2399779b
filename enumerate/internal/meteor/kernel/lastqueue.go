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
	a, b, c, tag [lastQueueSize + padding]uint64
	changed      [lastQueueSize + padding]uint64 // tags of moves at rest that change the outcome

	// Scratch, from one pass of a round to the next.
	cells, rested [lastQueueSize + padding]uint64
	places        [lastQueueSize]uint16

	n, changes int
	falling    int //nolint:unused // for vector code: the boards after this many have no gaps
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
	var starts [lanes]blastStart
	for lane := range min(g.n, lanes) {
		a, b, c := g.a[lane], g.b[lane], g.c[lane]
		tag := q.startTag(g, lane, a|b|c) &^ q.lids.over((g.k0[lane]|g.k1[lane])&^(b&c))
		starts[lane] = blastStart{a | b | c, blocksOf(a, b, c), tag & top, tag}
	}
	for slot := range min(g.stacks, maxMoves) {
		gone, n := &bl.gone[slot], q.n
		for _, lane := range q.worthPlaying(&starts, &bl.stack[slot], gone, g.n) {
			lane %= lanes
			kept := ^gone[lane]
			q.put(n, g.a[lane]&kept, g.b[lane]&kept, g.c[lane]&kept, starts[lane].tag|uint64(slot)<<slotShift)
			n++
		}
		q.n = n
	}
	q.fall()
}

// A blastStart is what the blasts on one board have in common.
type blastStart struct{ full, blocks, mayOpen, tag uint64 }

// worthPlaying lists those of the first n lanes in which a slot is a move that queueBlasts does not leave out.
func (q *lastQueue) worthPlaying(starts *[lanes]blastStart, stack, gone *[lanes]uint64, n int) []uint16 {
	lids := q.lids
	for lane := range min(n, lanes) {
		start := &starts[lane]
		left := start.full &^ gone[lane]
		matters := floating(left)&start.blocks | start.mayOpen&^lids.over(left)
		q.cells[lane] = min(matters, stack[lane]) // 0 if either is
	}
	listed := 0
	for lane := range min(n, lanes) {
		q.places[wrap(listed, lanes)] = uint16(lane)
		listed += oneIf(q.cells[lane] != 0)
	}
	return q.places[:listed]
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

// lastRound takes every board of the queue one round further. A board that comes to
// rest leaves the queue, and is listed if it opened a chest or made a longer chain.
//
// Here the boards in the queue have always fallen, and a round is a match and then a fall.
// The vector code falls first, and lets a board with many gaps take several rounds over it.
// Both go in short passes, of which a processor can overlap more turns than of a long one.
func lastRound(q *lastQueue) {
	for i := range min(q.n, lastQueueSize) {
		q.cells[i] = matches(q.a[i], q.b[i], q.c[i])
	}
	q.listChanges(q.removeMatches())
	q.fall()
}

// removeMatches takes q.cells off the boards, and those boards that had none out of
// the queue. It returns their tags, and leaves their pieces in q.cells.
func (q *lastQueue) removeMatches() (tags []uint64) {
	n, rested := 0, 0
	for i := range min(q.n, lastQueueSize) {
		kept, tag := ^q.cells[i], q.tag[i]
		a, b, c := q.a[i]&kept, q.b[i]&kept, q.c[i]&kept
		q.put(n, a, b, c, tag+1<<leadShift)
		j := wrap(rested, lastQueueSize)
		q.cells[j], q.rested[j] = a|b|c, tag
		n += oneIf(^kept != 0)
		rested = i + 1 - n
	}
	q.n = n
	return q.rested[:rested]
}

// listChanges lists those of tags, the moves that have just come to rest, that change their outcome.
func (q *lastQueue) listChanges(tags []uint64) {
	n, lids := q.changes, q.lids
	for i, tag := range tags {
		tag &^= lids.over(q.cells[i%lastQueueSize])
		q.changed[wrap(n, lastQueueSize)] = tag
		n += oneIf(tag&(top|longer) != 0)
	}
	q.changes = n
}

// fall closes every gap of the boards in the queue.
func (q *lastQueue) fall() {
	for i := range min(q.n, lastQueueSize) {
		a, b, c := q.a[i], q.b[i], q.c[i]
		d := descentOf(a | b | c)
		a, b, c = d.fall(a), d.fall(b), d.fall(c)
		q.a[i], q.b[i], q.c[i], q.cells[i] = a, b, c, floating(a|b|c)
	}
	n := 0 // the few that need more than one descent
	for i := range min(q.n, lastQueueSize) {
		q.places[wrap(n, lastQueueSize)] = uint16(i)
		n += oneIf(q.cells[i] != 0)
	}
	for _, i := range q.places[:n] {
		i %= lastQueueSize
		a, b, c := q.a[i], q.b[i], q.c[i]
		for more := true; more; more = floating(a|b|c) != 0 {
			d := descentOf(a | b | c)
			a, b, c = d.fall(a), d.fall(b), d.fall(c)
		}
		q.a[i], q.b[i], q.c[i] = a, b, c
	}
}
