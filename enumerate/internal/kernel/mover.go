package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine"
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
	_       [vector - 2]uint64 // keeps the cascade on a cache line
	cascade cascade
	origins [queueSize]origin // by a tag's owner
	misses  struct {
		boards
		origins [queueSize]origin
		n       int
	}

	field *Field
	batch Batch
	yield func([]State)
}

// NewMover returns a mover that yields the states that follow the batch, roughly
// in the order of their parents and partly merged. The slice is reused.
func NewMover(field *Field, batch Batch, yield func([]State)) *Mover {
	return &Mover{field: field, batch: batch, yield: yield}
}

// Play plays the batch on states. What follows may be held back until [Mover.Flush].
func (m *Mover) Play(states []State) {
	if m.batch.Single() {
		for ; len(states) > 0; states = states[min(len(states), lanes):] {
			m.oneBall(states[:min(len(states), lanes)])
		}
		return
	}
	for i := range states {
		m.manyBalls(&states[i])
	}
	m.settle()
}

// Flush yields all that was held back.
func (m *Mover) Flush() { m.yield(m.window.take()) }

func (m *Mover) oneBall(states []State) {
	g, armed := &m.group, 0
	for lane := range states {
		s := &states[lane]
		g.set(lane, s)
		m.origins[lane] = origin{s.Ways, s.Path.then(0)}
		armed = max(armed, bits.OnesCount64(s.B&s.C))
		// Numbers off the board all do nothing, so they are one move.
		if off := m.batch.Pockets - bits.OnesCount64(s.Numbered()); off > 0 {
			m.miss(s, uint64(off), s.Path.then(Miss))
		}
	}
	g.close(len(states), armed)
	m.blasts.find(m.field, g)
	const atOnce = 16 // so many lanes' moves are sure to fit in the cascade
	for from := 0; from < g.n; from += atOnce {
		m.field.backend.queueMoves(&m.cascade, g, &m.blasts, m.field, from, min(from+atOnce, g.n))
		m.settle()
	}
}

// queueMoves queues the moves of one ball on some lanes.
func queueMoves(q *cascade, g *group, bl *blasts, f *Field, from, to int) {
	for lane := from; lane < to; lane++ {
		board := g.board(lane)
		start := uint64(g.score[lane]) | uint64(lane)<<ownerShift
		right, left := f.standing(occupied(board.A|board.B|board.C)).scorers(board.B, board.C, board.K0, board.K1)
		for i := range g.armed {
			gone, twins := bl.gone[i][lane], bl.twins[i][lane]
			tag := start + uint64(f.hits(gone&right, gone&left))
			q.push(&board, 0, gone, tag|uint64(bits.TrailingZeros64(twins))<<cellShift|uint64(bits.OnesCount64(twins))<<drawsShift)
			q.n -= oneIf(twins == 0)
		}
		for blocks := (board.K0 | board.K1) &^ (board.B & board.C); blocks != 0; blocks &= blocks - 1 {
			hit := blocks & -blocks
			q.push(&board, hit, hit, start|uint64(bits.TrailingZeros64(hit))<<cellShift|1<<drawsShift)
		}
	}
}

// manyBalls plays every set of numbers on the board, made up to the batch's size
// with misses. Balls that act together remove just what each would by itself.
func (m *Mover) manyBalls(s *State) {
	size, landed := m.batch.Size, m.batch.Landed
	off := m.batch.Pockets - bits.OnesCount64(s.Numbered()&^landed)
	right, left := m.field.standing(occupied(s.A|s.B|s.C)).scorers(s.B, s.C, s.K0, s.K1)
	var removes [64]uint64
	for cells := s.Numbered(); cells != 0; cells &= cells - 1 {
		removes[bits.TrailingZeros64(cells)] = m.field.reach.fire(&s.Board, cells&-cells)
	}
	move := func(hit, gone uint64, path Path, misses int) {
		for range misses {
			path = path.then(Miss)
		}
		draws := engine.Draws(size, size-misses) * engine.Draws(off, misses)
		if hit == 0 {
			m.miss(s, draws, path)
			return
		}
		q := &m.cascade
		m.origins[q.n] = origin{s.Ways * draws, path}
		q.push(&s.Board, hit, gone, uint64(s.Score+m.field.hits(gone&right, gone&left))|uint64(q.n)<<ownerShift|1<<drawsShift)
		if q.n == queueSize {
			m.settle()
		}
	}
	var choose func(hit, gone, rest uint64, path Path, misses int)
	choose = func(hit, gone, rest uint64, path Path, misses int) {
		if misses <= off {
			move(hit, gone, path, misses)
		}
		for ; misses > 0 && rest != 0; rest &= rest - 1 {
			cell := bits.TrailingZeros64(rest)
			choose(hit|1<<cell, gone|removes[cell], rest&(rest-1), path.then(cell), misses-1)
		}
	}
	choose(landed, m.field.reach.fire(&s.Board, landed), s.Numbered()&^landed, s.Path, size)
}

// miss passes on a state that so many draws of the batch leave as it is.
func (m *Mover) miss(s *State, draws uint64, path Path) {
	x := &m.misses
	x.a[x.n], x.b[x.n], x.c[x.n], x.k0[x.n], x.k1[x.n] = s.A, s.B, s.C, s.K0, s.K1
	x.tag[x.n], x.origins[x.n] = uint64(s.Score)|uint64(x.n)<<ownerShift|1<<drawsShift, origin{s.Ways * draws, path}
	if x.n++; x.n == queueSize {
		m.settleMisses()
	}
}

func (m *Mover) settleMisses() {
	m.makeRoom(m.misses.n)
	m.window.add(&m.misses.boards, m.misses.n, 0, &m.misses.origins)
	m.misses.n = 0
}

// settle plays the queued moves to their end.
func (m *Mover) settle() {
	m.settleMisses()
	m.makeRoom(m.cascade.n)
	m.cascade.run(m.field.backend, func(rested *boards, n int, chain uint64) { m.window.add(rested, n, chain, &m.origins) })
}

func (m *Mover) makeRoom(states int) {
	if m.window.room() < states {
		m.Flush()
	}
}
