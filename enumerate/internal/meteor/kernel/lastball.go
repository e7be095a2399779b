package kernel

import (
	"math/bits"
	"slices"
)

// A LastBall plays a last batch of one ball in every possible way. Most draws
// leave a state's outcome as it was, so it looks only for those that may not, and
// counts the rest in bulk. It is not safe for concurrent use.
type LastBall struct {
	blasts blasts
	group  group
	queue  lastQueue
	// The first endings are those of the lanes' states if nothing changes.
	endings [lastQueueSize]Ending
	ways    [lanes]uint64
	field   *Field
	pockets uint64
	yield   func([]Ending)
}

// NewLastBall returns a last ball that may land in any of pockets free pockets. It calls yield
// with endings in no particular order and not merged, of which some may have no ways. The slice is reused.
func NewLastBall(field *Field, pockets int, yield func([]Ending)) *LastBall {
	l := &LastBall{field: field, pockets: uint64(pockets), yield: yield}
	l.queue.lids = field.lids
	for lane := range lanes {
		l.blasts.stack[blockSlot][lane] = 1 // a drawn block is one draw, and fires nothing
	}
	return l
}

// Play yields the endings of states.
func (l *LastBall) Play(states []State) {
	g, q, backend := &l.group, &l.queue, l.field.backend
	for states := range slices.Chunk(states, lanes) {
		g.fill(backend, states)
		l.prepare(states)
		l.blasts.find(l.field, g)

		q.changes = 0
		backend.queueBlasts(q, g, &l.blasts)
		backend.queueBlocks(q, g)
		checkLength(q.n, lastQueueSize-lanes)
		for q.n > 0 {
			backend.lastRound(q)
		}
		l.score()
		l.yield(l.endings[:g.n+q.changes])
	}
}

// prepare gives each state the ending that it has so far.
func (l *LastBall) prepare(states []State) {
	f := l.field
	for lane := range min(len(states), lanes) {
		s := &states[lane]
		l.ways[lane], l.endings[lane] = s.Ways, Ending{f.final(s.Score, s.A|s.B|s.C), s.Ways * l.pockets, s.Path}
		if s.Score&chainField == 0 {
			l.firstChain(lane, s)
		}
	}
}

// firstChain is for a state s that no ball has hit yet. It yields the draws that
// miss again, and gives the rest the chain of 1 that any hit makes.
func (l *LastBall) firstChain(lane int, s *State) {
	e := &l.endings[lane]
	hits := s.Ways * uint64(bits.OnesCount64(s.Numbered()))
	l.yield([]Ending{{e.Score, e.Ways - hits, e.Path}})
	e.Score, e.Ways = e.Score|1<<chainShift, hits
	l.group.score[lane] |= 1 << chainShift
}

// score gives each move that changed its state's outcome an ending of its own.
func (l *LastBall) score() {
	f, g := l.field, &l.group
	changed := l.queue.changed[:l.queue.changes]
	endings := l.endings[g.n:][:len(changed)]
	for i, tag := range changed {
		lane, slot, opened := tag%lanes, tag>>slotShift%slots, f.set(tag&top)
		gone := l.blasts.gone[slot][lane]
		landed := gone & (g.right[lane]&opened.right | g.left[lane]&opened.left)
		hits := opened.oneHit * Score(bits.OnesCount64(landed))
		if landed&opened.several != 0 {
			hits = f.hits(landed&g.right[lane], landed&g.left[lane])
		}
		before := &l.endings[lane]
		score := before.Score | (g.score[lane]+hits)&opened.hits | opened.open
		score += Score(max(tag>>leadShift&leadField, tie)-tie) << chainShift
		ways := l.ways[lane] * uint64(bits.OnesCount64(l.blasts.stack[slot][lane]))
		before.Ways -= ways
		endings[i] = Ending{score, ways, before.Path}
	}
}
