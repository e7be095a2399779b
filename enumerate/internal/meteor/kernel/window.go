package kernel

const (
	windowBits = 15
	windowSize = 1 << windowBits
	indexBits  = windowBits + 2
)

// A window merges equal states that come close together, in a processor's cache.
// It may miss some, which costs time and no more.
type window struct {
	states [windowSize]State
	// By the top bits of a hash: some more of its bits, over the place of the last
	// state that had it. Entries may be stale, since states are compared in full.
	index [1 << indexBits]uint32
	n     uint32
	taken uint32 // times; it goes into the index, so that old entries seldom match

	// Scratch: which boards are new, and which are probably known and where.
	fresh, known [queueSize]uint16
	places       [queueSize]uint16
	fetched      uint32     // nothing reads this, but it keeps the loads that only fetch lines
	_            [13]uint32 // keeps what follows on a cache line
}

// stamp readies the first n boards of r, which came to rest after chain, for a window.
// It adds the chain to their tags, and hashes them. Backends may differ in the hash,
// of which only the high half counts.
func stamp(r *boards, n, chain int) {
	for i := range min(n, queueSize) {
		tag := withChain(r.tag[i], chain)
		r.tag[i], r.hash[i] = tag, hash(r.a[i], r.b[i], r.c[i], r.k0[i], r.k1[i], scoreOf(tag))
	}
}

// add takes in the first n boards of r, which are stamped. There must be room for them.
// It goes in separate passes, so that cache misses overlap and no branch waits for one.
func (w *window) add(r *boards, n int, origins *[queueSize]origin) {
	fresh := w.lookUp(r, n)
	w.append(r, w.fresh[:fresh], origins)
	w.append(r, w.join(r, w.known[:n-fresh], origins), origins)
}

// lookUp sorts the first n boards of r into fresh and known by their hashes, and returns how many are fresh.
func (w *window) lookUp(r *boards, n int) int {
	hashes, next := r.hash[:min(n, queueSize)], w.n
	var fetched uint32
	for _, hash := range hashes { // Go has no prefetch, and in the next loop these misses would not overlap
		fetched += w.index[hash>>(64-indexBits)]
	}
	w.fetched = fetched
	for i, hash := range hashes {
		entry, check := &w.index[hash>>(64-indexBits)], (uint32(hash>>32)+w.taken)<<windowBits
		at := min(*entry^check, next) // another check leaves high bits, and so counts as new
		*entry, w.places[i] = check|at, uint16(at)
		next += uint32(oneIf(at == next))
	}
	// Stores whose addresses depend on the index would hold up the loop above.
	first, fresh := uint(w.n), uint(0)
	for i := range uint(len(hashes)) {
		w.fresh[wrap(fresh, queueSize)], w.known[wrap(i-fresh, queueSize)] = uint16(i), uint16(i)
		fresh += uint(oneIf(uint(w.places[i]) == first+fresh))
	}
	return int(fresh)
}

// append makes new states of the listed boards of r.
func (w *window) append(r *boards, list []uint16, origins *[queueSize]origin) {
	states := w.states[w.n:][:len(list)]
	w.n += uint32(len(list))
	for n, i := range list {
		s, i := &states[n], i%queueSize
		tag := r.tag[i]
		s.A, s.B, s.C, s.K0, s.K1, s.Score = r.a[i], r.b[i], r.c[i], r.k0[i], r.k1[i], scoreOf(tag)
		s.Ways, s.Path = origins[owner(tag)].after(tag)
	}
}

// join adds the listed boards of r to the states at their places. It returns those
// that are not equal to theirs after all, in the same list.
func (w *window) join(r *boards, list []uint16, origins *[queueSize]origin) []uint16 {
	others := 0
	for _, i := range list {
		i %= queueSize
		s, tag := &w.states[w.places[i]%windowSize], r.tag[i]
		if (s.A^r.a[i])|(s.B^r.b[i])|(s.C^r.c[i])|(s.K0^r.k0[i])|(s.K1^r.k1[i])|uint64(s.Score^scoreOf(tag)) != 0 {
			list[others] = i
			others++
			continue
		}
		ways, path := origins[owner(tag)].after(tag)
		s.Ways, s.Path = s.Ways+ways, min(s.Path, path)
	}
	return list[:others]
}

func (w *window) room() int { return windowSize - 1 - int(w.n) }

// take empties the window.
func (w *window) take() []State {
	n := w.n
	w.n, w.taken = 0, w.taken+1
	return w.states[:n]
}
