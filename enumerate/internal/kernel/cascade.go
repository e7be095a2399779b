package kernel

import "github.com/lottaodds/lotta/engine/meteor"

const queueSize = 256

// boards is an array of boards, each with a number that says whose it is.
type boards struct {
	a, b, c, k0, k1, id [queueSize + vector]uint64
	gone                [queueSize + vector]uint64 // what the next round removes
}

// A cascade takes boards from the end of the fire to the end of the batch, in
// rounds that each remove, fall and match once. Boards that come to rest leave the
// queue and the others close ranks, so no round has a branch to guess.
type cascade struct {
	queue  boards
	gone   [queueSize + vector]uint64 // what the next round removes from each board
	rested boards
	n      int // boards in the queue
}

// push adds a board on which some cells were hit and more may be gone. The queue
// must have room. Boards are numbered from 0 as they are pushed.
func (q *cascade) push(b *meteor.Board, hit, gone uint64) {
	n := uint(q.n) % queueSize
	q.queue.a[n], q.queue.b[n], q.queue.c[n] = b.A, b.B, b.C
	q.queue.k0[n], q.queue.k1[n] = b.K0&^hit, b.K1&^hit // a drawn block does not rise
	q.queue.id[n], q.queue.gone[n] = uint64(n), gone
	q.n++
}

// run empties the queue. It gives each board to the state of its number, and notes its chain there.
func (q *cascade) run(backend *Backend, states *[queueSize]State) {
	for chain := uint64(1); q.n > 0; chain++ {
		for _, plane := range []*[queueSize + vector]uint64{&q.queue.a, &q.queue.b, &q.queue.c, &q.queue.gone} {
			*(*[vector]uint64)(plane[q.n:]) = [vector]uint64{}
		}
		n := q.n
		backend.round(q)
		r := &q.rested
		for i := range min(n-q.n, queueSize) { // the padding comes to rest too, but last
			s := &states[r.id[i]%queueSize]
			s.A, s.B, s.C, s.K0, s.K1 = r.a[i], r.b[i], r.c[i], r.k0[i], r.k1[i]
			s.Score = s.Score.withChain(chain)
		}
	}
}

// round plays one round of a cascade.
func round(q *cascade) {
	in, out := &q.queue, &q.rested
	left, done := uint(0), uint(0)
	for i := range min(q.n, queueSize) {
		gone, id := in.gone[i], in.id[i]
		a, b, c, k0, k1 := in.a[i], in.b[i], in.c[i], in.k0[i], in.k1[i]
		blocks := gone &^ (b & c)
		rise0, rise1 := k0&blocks, k1&blocks
		d := descentOf((a | b | c) &^ gone)
		a, b, c = d.fall(a&^gone), d.fall(b&^gone), d.fall(c&^gone)
		k0, k1 = d.fall(k0&^gone), d.fall(k1&^gone)

		// Risers land at once, where the rules have them wait: they never match, and
		// nothing can get above them but later risers.
		for rise0|rise1 != 0 {
			first, full := lowest(rise0|rise1), a|b|c
			landed := above(full, first)
			b, c = b|landed, c|landed
			k0, k1 = k0|above(full, first&rise0), k1|above(full, first&rise1)
			rise0, rise1 = rise0&^first, rise1&^first
		}

		gone = matches(a, b, c)
		j, k := left%queueSize, done%queueSize
		in.a[j], in.b[j], in.c[j], in.k0[j], in.k1[j], in.id[j], in.gone[j] = a, b, c, k0, k1, id, gone
		out.a[k], out.b[k], out.c[k], out.k0[k], out.k1[k], out.id[k] = a, b, c, k0, k1, id
		left += uint(oneIf(gone != 0))
		done += uint(oneIf(gone == 0))
	}
	q.n = int(left)
}

// above returns the first empty cell of each column that has one of the marks.
// Those columns must not be full.
func above(full, marks uint64) uint64 { return (full + occupied(marks)>>8) &^ full }
