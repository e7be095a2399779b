package kernel

import "math/bits"

// oneBall plays a single ball on as many states as a group holds.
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
	const atOnce = 16 // lanes whose moves are sure to fit in the cascade
	for from := 0; from < g.n; from += atOnce {
		m.field.backend.queueMoves(&m.cascade, g, &m.blasts, m.field, from, min(from+atOnce, g.n))
		m.settle()
	}
}

// queueMoves queues the moves of one ball on some lanes.
func queueMoves(q *cascade, g *group, bl *blasts, f *Field, from, to int) {
	for lane := from; lane < to; lane++ {
		board, score := g.board(lane), g.score[lane]
		right, left := f.standing(occupied(board.A|board.B|board.C)).scorers(board.B, board.C, board.K0, board.K1)
		for i := range g.armed {
			gone, twins := bl.gone[i][lane], bl.twins[i][lane]
			q.push(&board, 0, gone, tagOf(score+f.hits(gone&right, gone&left), lane, bits.TrailingZeros64(twins), bits.OnesCount64(twins)))
			q.n -= oneIf(twins == 0) // taken back, as its twin has made this move
		}
		for blocks := (board.K0 | board.K1) &^ (board.B & board.C); blocks != 0; blocks &= blocks - 1 {
			hit := blocks & -blocks
			q.push(&board, hit, hit, tagOf(score, lane, bits.TrailingZeros64(hit), 1))
		}
	}
}
