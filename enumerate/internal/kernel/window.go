package kernel

const (
	windowBits = 15
	windowSize = 1 << windowBits
	indexBits  = windowBits + 1
)

// A window merges equal states that come close together, in a processor's cache.
// It may miss some, which costs time and no more.
type window struct {
	states [windowSize]State
	// By the top bits of a hash: some more of its bits, over the place of the last
	// state that had it. Entries may be stale, since states are compared in full.
	index [1 << indexBits]uint32
	n     uint32

	// Scratch.
	hashes       [queueSize]uint32
	known, fresh [queueSize]placed
	warm         uint32     // keeps the compiler from dropping loads that only fill the cache
	_            [14]uint32 // keeps what follows on a cache line
}

// A placed is a board, and the state in the window that it goes to.
type placed struct{ board, at uint16 }

// add takes in n boards that came to rest after a chain. There must be room for them.
// It goes in separate passes, so that cache misses overlap and no branch waits for one.
func (w *window) add(r *boards, n int, chain uint64, origins *[queueSize]origin) {
	hashes, known, fresh := &w.hashes, &w.known, &w.fresh
	var warm uint32
	for i := range min(n, queueSize) {
		r.tag[i] = withChain(r.tag[i], chain)
		hashes[i] = hash(r.a[i], r.b[i], r.c[i], r.k0[i], r.k1[i], scoreOf(r.tag[i]))
		warm += w.index[hashes[i]>>(32-indexBits)]
	}
	w.warm = warm

	// A board whose hash is known is probably in the window, and the others are new.
	next, nKnown, nFresh := w.n, uint(0), uint(0)
	for i, hash := range hashes[:n] {
		entry, check := &w.index[hash>>(32-indexBits)], hash<<windowBits
		at := min(*entry^check, next) // another check leaves high bits, and so counts as new
		*entry = check | at
		known[nKnown%queueSize], fresh[nFresh%queueSize] = placed{uint16(i), uint16(at)}, placed{uint16(i), uint16(at)}
		isNew := oneIf(at == next)
		next, nKnown, nFresh = next+uint32(isNew), nKnown+uint(1-isNew), nFresh+uint(isNew)
	}

	for _, p := range fresh[:nFresh] {
		w.put(uint32(p.at), r, p.board, origins)
	}
	for _, p := range known[:nKnown] {
		s, i := &w.states[p.at%windowSize], p.board%queueSize
		tag := r.tag[i]
		if (s.A^r.a[i])|(s.B^r.b[i])|(s.C^r.c[i])|(s.K0^r.k0[i])|(s.K1^r.k1[i])|uint64(s.Score^scoreOf(tag)) != 0 {
			w.put(next, r, i, origins)
			next++
			continue
		}
		ways, path := origins[owner(tag)].after(tag)
		s.Ways, s.Path = s.Ways+ways, min(s.Path, path)
	}
	w.n = next
}

func (w *window) put(at uint32, r *boards, board uint16, origins *[queueSize]origin) {
	s, i := &w.states[at%windowSize], board%queueSize
	tag := r.tag[i]
	s.A, s.B, s.C, s.K0, s.K1, s.Score = r.a[i], r.b[i], r.c[i], r.k0[i], r.k1[i], scoreOf(tag)
	s.Ways, s.Path = origins[owner(tag)].after(tag)
}

func (w *window) room() int { return windowSize - 1 - int(w.n) }

// take empties the window.
func (w *window) take() []State {
	n := w.n
	w.n = 0
	return w.states[:n]
}
