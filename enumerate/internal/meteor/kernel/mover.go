package kernel

import "math/bits"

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
	origins [queueSize]origin // by a tag's owner
	misses  misses

	field *Field
	batch Batch
	yield func([]State)
}

// misses holds the moves that hit nothing. They skip the cascade, but not the
// window: a miss and then a hit is often the same as that hit and then a miss.
type misses struct {
	boards
	origins [queueSize]origin
	n       int
}

// NewMover returns a mover that yields the states that follow the batch, roughly
// in the order of their parents and partly merged. The slice is reused.
func NewMover(field *Field, batch Batch, yield func([]State)) *Mover {
	return &Mover{field: field, batch: batch, yield: yield}
}

// Play plays the batch on states. What follows may be held back until [Mover.Flush].
func (m *Mover) Play(states []State) {
	if m.batch.Single() {
		inGroups(states, m.oneBall)
		return
	}
	m.PlayPart(states, Whole)
}

// PlayPart is Play for some of each state's moves. It has none of the shortcuts for a single ball.
func (m *Mover) PlayPart(states []State, part Part) {
	for i := range states {
		m.manyBalls(&states[i], part)
	}
	m.settle()
}

// Flush yields all that was held back.
func (m *Mover) Flush() { m.yield(m.window.take()) }

// miss passes s on unchanged, for draws ordered draws of the batch that hit nothing.
func (m *Mover) miss(s *State, draws uint64, path Path) {
	x := &m.misses
	x.put(x.n, &s.Board, tagOf(s.Score, x.n, 0, 1))
	x.origins[x.n] = origin{s.Ways * draws, path}
	if x.n++; x.n == queueSize {
		m.settleMisses()
	}
}

func (m *Mover) settleMisses() {
	m.merge(&m.misses.boards, m.misses.n, 0, &m.misses.origins)
	m.misses.n = 0
}

// settle plays the queued moves to their end.
func (m *Mover) settle() {
	m.settleMisses()
	m.cascade.run(m.field.backend, func(rested *boards, n, chain int) { m.merge(rested, n, chain, &m.origins) })
}

// merge passes the first n boards of r, which came to rest after chain, to the window.
func (m *Mover) merge(r *boards, n, chain int, origins *[queueSize]origin) {
	if m.window.room() < n {
		m.Flush()
	}
	m.field.backend.stamp(r, n, chain)
	m.window.add(r, n, origins)
}

// oneBall plays a single ball on the states at places, which have stacks stacks each.
func (m *Mover) oneBall(states []State, places []uint32, stacks int) {
	g, q := &m.group, &m.cascade
	for lane, place := range places {
		s := &states[place]
		g.set(lane, s)
		g.right[lane], g.left[lane] = m.field.scorers(&s.Board)
		m.origins[lane] = origin{s.Ways, s.Path.then(0)}
		// Numbers off the board all do nothing, so they are one move.
		if off := m.batch.Pockets - bits.OnesCount64(s.Numbered()); off > 0 {
			m.miss(s, uint64(off), s.Path.then(Miss))
		}
	}
	g.close(len(places), stacks)
	m.blasts.find(m.field, g)
	for from := 0; from < g.n; from += vector {
		if max(q.n, q.quiet)+vector*maxMoves >= queueSize {
			m.settle()
		}
		m.field.backend.queueMoves(q, g, &m.blasts, m.field, from, min(from+vector, g.n))
		checkLength(max(q.n, q.quiet), queueSize)
	}
	m.settle()
}

// queueMoves queues the moves of one ball on the lanes from up to to. A drawn block
// that is no trigger needs no cascade, and goes straight among the quiet boards.
func queueMoves(q *cascade, g *group, bl *blasts, f *Field, from, to int) {
	for lane := max(from, 0); lane < min(to, lanes); lane++ {
		board, start := g.board(lane), tagOf(g.score[lane], lane, 0, 0)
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
			hit, r, i := rest&-rest, &q.rested, wrap(q.quiet, queueSize)
			r.a[i], r.b[i], r.c[i] = takeOut(board.A, hit), takeOut(board.B, hit), takeOut(board.C, hit)
			r.k0[i], r.k1[i], r.tag[i] = takeOut(board.K0, hit), takeOut(board.K1, hit), start|tagOf(0, 0, bits.TrailingZeros64(rest), 1)
			q.quiet++
		}
	}
}
