package kernel

import "math/bits"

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
