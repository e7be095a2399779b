package kernel

import "math/bits"

// A LastBall plays a last batch of one ball in every possible way. Most draws
// leave a state's outcome as it was, so it looks only for those that may not, and
// counts the rest in bulk. It is not safe for concurrent use.
type LastBall struct {
	groups  groups
	blasts  blasts
	queue   lastQueue
	endings [lastQueueSize + lanes]Ending
	field   *Field
	pockets uint64
	yield   func([]Ending)
}

// NewLastBall returns a last ball that has so many pockets to land in. It yields
// endings in no particular order and not merged. The slice is reused.
func NewLastBall(field *Field, pockets int, yield func([]Ending)) *LastBall {
	l := &LastBall{field: field, pockets: uint64(pockets), yield: yield}
	for lane := range lanes {
		l.blasts.twins[blockSlot][lane] = 1 // a drawn block is one draw, and fires nothing
	}
	return l
}

// Add takes states to play. Their endings may be held back until [LastBall.Flush].
func (l *LastBall) Add(states []State) { l.groups.add(states, l.play) }

// Flush yields all that was held back.
func (l *LastBall) Flush() { l.groups.flush(l.play) }

func (l *LastBall) play(g *group) {
	q, backend := &l.queue, l.field.backend
	l.blasts.find(l.field, g)
	q.changes = 0
	backend.queueBlasts(q, g, &l.blasts)
	backend.queueBlocks(q, g)
	for q.n > 0 {
		backend.lastRound(q)
	}
	l.yield(l.end(g))
}

// end returns the endings of the moves that were listed, and of all the others.
func (l *LastBall) end(g *group) []Ending {
	f := l.field
	var unchanged, columns [lanes]uint64
	for lane := range min(g.n, lanes) {
		unchanged[lane], columns[lane] = l.pockets, occupied(g.a[lane]|g.b[lane]|g.c[lane])
	}
	n := 0
	for _, tag := range l.queue.changed[:l.queue.changes] {
		lane, slot := tag%lanes, tag>>slotShift&tagField
		open := f.openUnder(tag & columns[lane])
		opened := &f.sets[open&^f.openUnder(columns[lane])%128]
		meteors := l.blasts.gone[slot][lane] & g.b[lane] & g.c[lane] & g.k1[lane]
		score := g.score[lane] + f.hits(meteors&^g.k0[lane]&opened.right, meteors&g.k0[lane]&opened.left)
		score += Score(max(tag>>leadShift&tagField, tie)-tie) << chainShift
		draws := uint64(bits.OnesCount64(l.blasts.twins[slot][lane]))
		unchanged[lane] -= draws
		l.endings[n] = Ending{f.final(score, open), g.ways[lane] * draws, g.path[lane]}
		n++
	}
	for lane := range min(g.n, lanes) {
		l.endings[n] = Ending{f.final(g.score[lane], f.openUnder(columns[lane])), g.ways[lane] * unchanged[lane], g.path[lane]}
		n += oneIf(unchanged[lane] != 0)
	}
	return l.endings[:n]
}
