package kernel

import (
	"math/bits"
	"slices"
)

// A Batch is the balls that a [Mover] plays.
type Batch struct {
	Pockets int    // free before it
	Size    int    // balls still to be drawn
	Landed  uint64 // cells hit by balls of the batch that were drawn already
}

// Single reports whether the batch is one ball that acts alone.
func (b Batch) Single() bool { return b.Size == 1 && b.Landed == 0 }

// A Mover plays one batch in every possible way. It is not safe for concurrent use.
type Mover struct {
	window  window
	blasts  blasts
	group   group
	cascade cascade
	origins origins

	field *Field
	batch Batch
	yield func([]State)
}

// NewMover returns a mover that yields the states that follow the batch, partly merged, roughly in
// the order of their parents, and in runs that are best played together. The slice is reused.
func NewMover(field *Field, batch Batch, yield func([]State)) *Mover {
	m := &Mover{field: field, batch: batch, yield: yield}
	m.window.reset()
	return m
}

// Play plays the batch on states. What follows may be held back until [Mover.Flush].
func (m *Mover) Play(states []State) {
	if !m.batch.Single() {
		m.PlayPart(states, Whole)
		return
	}
	for some := range slices.Chunk(states, lanes) {
		m.oneBall(some)
	}
}

// PlayPart is Play for some of each state's moves. It has none of the shortcuts for a single ball.
func (m *Mover) PlayPart(states []State, part Part) {
	for i := range states {
		m.manyBalls(&states[i], part)
	}
	m.settle()
}

// Flush yields all that was held back.
func (m *Mover) Flush() { m.window.empty(m.yield) }

// settle plays the queued moves to their end, and passes them to the window.
func (m *Mover) settle() {
	rested, n := m.cascade.run(m.field.backend)
	if m.window.room() < n {
		m.Flush()
	}
	m.window.add(m.field.backend, rested, n, &m.origins)
}

// oneBall plays a single ball on a group's worth of states.
func (m *Mover) oneBall(states []State) {
	const atOnce = 2 * vector // states whose moves fit in the queue
	g, q := &m.group, &m.cascade
	g.fill(m.field.backend, states)
	m.blasts.find(m.field, g)
	for from := 0; from < g.n; from += atOnce {
		to := min(from+atOnce, g.n)
		for lane := from; lane < to; lane++ {
			s := &states[lane]
			g.right[lane], g.left[lane] = m.field.scorers(&s.Board)
			m.origins[lane] = origin{s.Ways, s.Path.then(0)}
			// Numbers off the board all do nothing, so they are one move. It goes through
			// the window too: a miss and then a hit is often the same as that hit and then a miss.
			if off := m.batch.Pockets - bits.OnesCount64(s.Numbered()); off > 0 {
				q.pass(&s.Board, tagOf(s.Score, lane, Miss, off))
			}
		}
		m.field.backend.queueMoves(q, g, &m.blasts, m.field, from, to)
		checkLength(q.len(), queueSize)
		m.settle()
	}
}

// queueMoves queues the moves of one ball on the lanes from up to to. A drawn block
// that is no trigger needs no cascade, and goes straight among the boards at rest.
func queueMoves(q *cascade, g *group, bl *blasts, f *Field, from, to int) {
	for lane := max(from, 0); lane < min(to, lanes); lane++ {
		board, start := g.board(lane), withChain(tagOf(g.score[lane], lane, 0, 0), 1)
		for slot := range min(g.stacks, maxMoves) {
			gone, twins := bl.gone[slot][lane], bl.stack[slot][lane]
			hits := f.hits(gone&g.right[lane], gone&g.left[lane])
			q.push(&board, 0, gone, start+tagOf(hits, 0, bits.TrailingZeros64(twins), bits.OnesCount64(twins)))
			q.n -= oneIf(twins == 0) // taken back, as its twin has made this move
		}
		blocks := (board.K0 | board.K1) &^ (board.B & board.C)
		matching := blocks & triggers(board.A, board.B, board.C)
		for rest := matching; rest != 0; rest &= rest - 1 {
			q.push(&board, rest&-rest, rest&-rest, start|tagOf(0, 0, bits.TrailingZeros64(rest), 1))
		}
		for rest := blocks ^ matching; rest != 0; rest &= rest - 1 {
			hit, r, i := rest&-rest, &q.rested, wrap(q.done, queueSize)
			r.a[i], r.b[i], r.c[i] = takeOut(board.A, hit), takeOut(board.B, hit), takeOut(board.C, hit)
			r.k0[i], r.k1[i], r.tag[i] = takeOut(board.K0, hit), takeOut(board.K1, hit), start|tagOf(0, 0, bits.TrailingZeros64(rest), 1)
			q.done++
		}
	}
}
