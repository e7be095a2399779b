package kernel

import "math/bits"

// A LastBall plays a last batch of one ball in every possible way. Most draws
// leave a state's outcome as it was, so it looks only for those that may not, and
// counts the rest in bulk. It is not safe for concurrent use.
type LastBall struct {
	blasts  blasts
	group   group
	_       [vector - 2]uint64 // keeps the queue on a cache line
	queue   lastQueue
	endings [lastQueueSize]Ending
	field   *Field
	pockets uint64
	yield   func([]Ending)
}

// NewLastBall returns a last ball that may land in any of pockets free pockets. It calls
// yield with endings in no particular order and not merged. The slice is reused.
func NewLastBall(field *Field, pockets int, yield func([]Ending)) *LastBall {
	l := &LastBall{field: field, pockets: uint64(pockets), yield: yield}
	for lane := range lanes {
		l.blasts.twins[blockSlot][lane] = 1 // a drawn block is one draw, and fires nothing
	}
	return l
}

// Play yields the endings of states. It groups them by their number of armed
// pieces, so that the loops over those have no idle lanes.
func (l *LastBall) Play(states []State) {
	var waiting [maxArmed + 1]struct {
		n      int
		places [lanes]uint32
	}
	for i := range states {
		armed := bits.OnesCount64(states[i].B & states[i].C)
		w := &waiting[armed]
		w.places[w.n%lanes] = uint32(i)
		if w.n++; w.n == lanes {
			l.play(states, w.places[:], armed)
			w.n = 0
		}
	}
	for armed := range waiting {
		if w := &waiting[armed]; w.n > 0 {
			l.play(states, w.places[:w.n], armed)
		}
	}
}

func (l *LastBall) play(states []State, places []uint32, armed int) {
	g, q, backend := &l.group, &l.queue, l.field.backend
	for lane, place := range places[:min(len(places), lanes)] {
		g.set(lane, &states[place])
	}
	g.close(len(places), armed)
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
	var before [lanes]struct{ columns, right, left, unchanged uint64 }
	for lane := range min(g.n, lanes) {
		s := &before[lane]
		s.columns, s.unchanged = occupied(g.a[lane]|g.b[lane]|g.c[lane]), l.pockets
		s.right, s.left = f.standing(s.columns).scorers(g.b[lane], g.c[lane], g.k0[lane], g.k1[lane])
	}
	n := uint(0)
	for _, tag := range l.queue.changed[:l.queue.changes] {
		lane, slot := tag%lanes, tag>>slotShift%slots
		s, gone := &before[lane], l.blasts.gone[slot][lane]
		draws := uint64(bits.OnesCount64(l.blasts.twins[slot][lane]))
		s.unchanged -= draws
		after := f.standing(tag & s.columns)
		score := g.score[lane] + Score(max(tag>>leadShift&tagField, tie)-tie)<<chainShift
		score += f.hits(gone&s.right&after.openRight, gone&s.left&after.openLeft)
		l.endings[n%lastQueueSize] = Ending{after.final(score), g.ways[lane] * draws, g.path[lane]}
		n++
	}
	for lane := range min(g.n, lanes) {
		s := &before[lane]
		l.endings[n%lastQueueSize] = Ending{f.standing(s.columns).final(g.score[lane]), g.ways[lane] * s.unchanged, g.path[lane]}
		n += uint(oneIf(s.unchanged != 0))
	}
	return l.endings[:n]
}
