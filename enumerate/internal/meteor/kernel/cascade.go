package kernel

import "github.com/lottaodds/lotta/engine/meteor"

const queueSize = 512

// boards is an array of boards, each with a tag that says which move it is.
type boards struct {
	a, b, c, k0, k1, tag [queueSize + padding]uint64
	hash                 [queueSize + padding]uint64 // once stamped
}

func (bs *boards) put(i int, b *meteor.Board, tag uint64) {
	n := wrap(i, queueSize)
	bs.a[n], bs.b[n], bs.c[n], bs.k0[n], bs.k1[n], bs.tag[n] = b.A, b.B, b.C, b.K0, b.K1, tag
}

// kinds is an array of the kind planes alone.
type kinds struct{ k0, k1 [queueSize + padding]uint64 } //nolint:unused // only the assembly reads it

// A cascade takes boards from the end of the fire to the end of the batch, in
// rounds that each remove, fall and match once. Boards that come to rest leave the
// queue and the rest is compacted, so no round has to guess how long a chain is.
type cascade struct {
	queue  boards
	gone   [queueSize + padding]uint64 // what the next round removes from each board
	rising kinds                       //nolint:unused // for vector code, from one pass to the next
	rested boards
	n      int // boards in the queue
	done   int // boards at rest
}

func (q *cascade) len() int { return q.n + q.done }

// pass adds a board on which nothing happens.
func (q *cascade) pass(b *meteor.Board, tag uint64) {
	q.rested.put(q.done, b, tag)
	q.done++
}

// push adds a board on which some cells were hit and more may be gone. The queue must have room.
func (q *cascade) push(b *meteor.Board, hit, gone, tag uint64) {
	n := wrap(q.n, queueSize)
	q.queue.put(q.n, b, tag)
	q.queue.k0[n], q.queue.k1[n], q.gone[n] = b.K0&^hit, b.K1&^hit, gone // a drawn block does not rise
	q.n++
}

// run empties the cascade. It returns the n boards that were added, at rest and with their chains in their tags.
func (q *cascade) run(backend *Backend) (rested *boards, n int) {
	n = q.len()
	for chain := 1; q.n > 0; chain++ {
		backend.round(q, chain)
		q.done = n - q.n
	}
	q.done = 0
	return &q.rested, n
}

// round plays the round of a cascade that makes its chain.
func round(q *cascade, chain int) {
	in, out := &q.queue, &q.rested
	for i := range min(q.n, queueSize) {
		kept := ^q.gone[i]
		a, b, c, k0, k1 := in.a[i], in.b[i], in.c[i], in.k0[i], in.k1[i]
		risers := ^(kept | b&c)
		rise0, rise1 := k0&risers, k1&risers
		a, b, c, k0, k1 = a&kept, b&kept, c&kept, k0&kept, k1&kept
		for more := true; more; {
			d := descentOf(a | b | c)
			a, b, c, k0, k1 = d.fall(a), d.fall(b), d.fall(c), d.fall(k0), d.fall(k1)
			more = floating(a|b|c) != 0
		}

		// Risers land at once, where the rules have them wait: they never match, and
		// nothing can get above them but later risers.
		for rise0|rise1 != 0 {
			first, full := lowest(rise0|rise1), a|b|c
			landed := above(full, first)
			b, c = b|landed, c|landed
			k0, k1 = k0|above(full, first&rise0), k1|above(full, first&rise1)
			rise0, rise1 = rise0&^first, rise1&^first
		}
		in.a[i], in.b[i], in.c[i], in.k0[i], in.k1[i] = a, b, c, k0, k1
	}
	left, done := uint(0), uint(q.done)
	for i := range min(q.n, queueSize) {
		a, b, c := in.a[i], in.b[i], in.c[i]
		gone := matches(a, b, c)
		k0, k1, tag := in.k0[i], in.k1[i], withChain(in.tag[i], chain)
		j, k := wrap(left, queueSize), wrap(done, queueSize)
		in.a[j], in.b[j], in.c[j], in.k0[j], in.k1[j], in.tag[j], q.gone[j] = a, b, c, k0, k1, tag, gone
		out.a[k], out.b[k], out.c[k], out.k0[k], out.k1[k], out.tag[k] = a, b, c, k0, k1, tag
		left += uint(oneIf(gone != 0))
		done += uint(oneIf(gone == 0))
	}
	q.n = int(left)
}

// above returns the first empty cell of each column that has one of the marks.
// Those columns must not be full.
func above(full, marks uint64) uint64 { return (full + occupied(marks)>>8) &^ full }
