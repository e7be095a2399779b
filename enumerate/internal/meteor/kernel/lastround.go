package kernel

// lastRound takes every board of the queue one round further. A board that comes to
// rest leaves the queue, and is listed if it opened a chest or made a longer chain.
//
// Here the boards in the queue have always fallen, and a round is a match and then a fall.
// The vector code falls first, and lets a board with many gaps take several rounds over it.
// Both go in short passes, of which a processor can overlap more turns than of a long one.
func lastRound(q *lastQueue) {
	for i := range min(q.n, lastQueueSize) {
		q.cells[i] = matches(q.a[i], q.b[i], q.c[i])
	}
	q.listChanges(q.removeMatches())
	q.fall()
}

// removeMatches takes q.cells off the boards, and those boards that had none out of
// the queue. It returns their tags, and leaves their pieces in q.cells.
func (q *lastQueue) removeMatches() (tags []uint64) {
	n, rested := 0, 0
	for i := range min(q.n, lastQueueSize) {
		kept, tag := ^q.cells[i], q.tag[i]
		a, b, c := q.a[i]&kept, q.b[i]&kept, q.c[i]&kept
		q.put(n, a, b, c, tag+1<<leadShift)
		j := wrap(rested, lastQueueSize)
		q.cells[j], q.rested[j] = a|b|c, tag
		n += oneIf(^kept != 0)
		rested = i + 1 - n
	}
	q.n = n
	return q.rested[:rested]
}

// listChanges lists those of tags, the moves that have just come to rest, that change their outcome.
func (q *lastQueue) listChanges(tags []uint64) {
	n, lids := q.changes, q.lids
	for i, tag := range tags {
		tag &^= lids.over(q.cells[i%lastQueueSize])
		q.changed[wrap(n, lastQueueSize)] = tag
		n += oneIf(tag&(top|longer) != 0)
	}
	q.changes = n
}

// fall closes every gap of the boards in the queue.
func (q *lastQueue) fall() {
	for i := range min(q.n, lastQueueSize) {
		a, b, c := q.a[i], q.b[i], q.c[i]
		d := descentOf(a | b | c)
		a, b, c = d.fall(a), d.fall(b), d.fall(c)
		q.a[i], q.b[i], q.c[i], q.cells[i] = a, b, c, floating(a|b|c)
	}
	n := 0 // the few that need more than one descent
	for i := range min(q.n, lastQueueSize) {
		q.places[wrap(n, lastQueueSize)] = uint16(i)
		n += oneIf(q.cells[i] != 0)
	}
	for _, i := range q.places[:n] {
		i %= lastQueueSize
		a, b, c := q.a[i], q.b[i], q.c[i]
		for more := true; more; more = floating(a|b|c) != 0 {
			d := descentOf(a | b | c)
			a, b, c = d.fall(a), d.fall(b), d.fall(c)
		}
		q.a[i], q.b[i], q.c[i] = a, b, c
	}
}
