package kernel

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
