package kernel

import "math/bits"

const (
	windowBits = 15
	windowSize = 1 << windowBits
	indexBits  = 16

	// An entry of the index is | the window's age | more bits of a hash | a state's place |.
	ageShift   = 25
	checkField = 1<<ageShift - windowSize

	runsOpen = maxMoves + 1 // one for each number of stacks
)

// A window merges equal states that come close together, in a processor's cache.
// It may miss some, which costs time and no more.
//
// It also sorts them. Its places are in runs of a group's length, and the states of a
// run have the same number of stacks, so that the loops over those have no idle lanes.
type window struct {
	states [windowSize]State
	index  [1 << indexBits]uint32 // by the top bits of a hash, the last state that had them
	next   [slots]uint32          // by stacks, the next free place in their run
	end    uint32                 // of the last run
	age    uint32                 // goes up whenever the window is emptied, which voids the index

	// Scratch: the boards that are new, and those that are probably known.
	fresh, known listing
	fetched      uint64    // nothing reads this, but it keeps the loads that only fetch lines
	_            [6]uint64 // keeps what follows on a cache line
}

// A listing has indexes of boards, each with the place of its state in a window from placeShift up.
type listing struct{ entries [queueSize]uint64 }

const placeShift = 48

// stamp hashes the first n boards of r, and fetches their entries of the index. Backends may
// differ in the hash, which is the high half of a word. The low half is the number of stacks.
func stamp(w *window, r *boards, n int) {
	for i := range min(n, queueSize) {
		stacks := bits.OnesCount64(stackBases(r.b[i]&r.c[i], r.k1[i]))
		r.hash[i] = hash(r.a[i], r.b[i], r.c[i], r.k0[i], r.k1[i], scoreOf(r.tag[i]))>>32<<32 | uint64(stacks)
	}
	var fetched uint32
	for _, hash := range r.hash[:n] {
		fetched += w.index[hash>>(64-indexBits)]
	}
	w.fetched = uint64(fetched)
}

// fetch brings the first n states of a listing into the cache. Go has no prefetch, but the loads of a short loop overlap.
func fetch(w *window, list *listing, n int) {
	var fetched uint64
	for _, listed := range list.entries[:n] {
		fetched += w.states[listed>>placeShift%windowSize].A
	}
	w.fetched = fetched
}

// add takes in the first n boards of r. There must be room for them.
// It goes in separate passes, so that cache misses overlap and no branch waits for one.
func (w *window) add(backend *Backend, r *boards, n int, origins *origins) {
	backend.stamp(w, r, n)
	fresh := w.lookUp(r.hash[:n])
	backend.fetch(w, &w.fresh, fresh)
	backend.fetch(w, &w.known, n-fresh)
	w.append(r, w.fresh.entries[:fresh], origins)
	w.append(r, w.join(r, w.known.entries[:n-fresh], origins), origins)
}

// lookUp sorts the boards with these hashes into fresh and known, and returns how many are fresh.
func (w *window) lookUp(hashes []uint64) int {
	fresh := 0
	for i, hash := range hashes {
		entry, check, next := &w.index[hash>>(64-indexBits)], uint32(hash>>(32-windowBits))&checkField|w.age, &w.next[hash%slots]
		at, free := *entry^check, *next
		isNew := oneIf(at >= windowSize) // another age or check leaves high bits
		if at >= windowSize {
			at = free
		}
		*entry = check | at
		listed := uint64(at)<<placeShift | uint64(i)
		w.fresh.entries[wrap(fresh, queueSize)], w.known.entries[wrap(i-fresh, queueSize)] = listed, listed
		fresh += isNew
		w.advance(next, free, uint32(isNew))
	}
	return fresh
}

// advance moves next, which is at free, on by step. At the end of its run it starts another.
func (w *window) advance(next *uint32, free, step uint32) {
	if *next = free + step; (free^(free+step))&lanes != 0 {
		*next, w.end = w.end, w.end+lanes
	}
}

// append makes new states of the listed boards of r.
func (w *window) append(r *boards, list []uint64, origins *origins) {
	for _, listed := range list {
		s, i := &w.states[listed>>placeShift%windowSize], listed%queueSize
		tag := r.tag[i]
		s.A, s.B, s.C = r.a[i], r.b[i], r.c[i]
		s.K0, s.K1, s.Score = r.k0[i], r.k1[i], scoreOf(tag)
		s.Ways, s.Path = origins[owner(tag)].after(tag)
	}
}

// join adds the listed boards of r to the states at their places. It returns those
// that are not equal to theirs after all, in the same list, with places of their own.
func (w *window) join(r *boards, list []uint64, origins *origins) []uint64 {
	others := 0
	for _, listed := range list {
		s, i := &w.states[listed>>placeShift%windowSize], listed%queueSize
		tag := r.tag[i]
		if (s.A^r.a[i])|(s.B^r.b[i])|(s.C^r.c[i])|(s.K0^r.k0[i])|(s.K1^r.k1[i])|uint64(s.Score^scoreOf(tag)) != 0 {
			next := &w.next[r.hash[i]%slots]
			list[others] = uint64(*next)<<placeShift | i
			w.advance(next, *next, 1)
			others++
			continue
		}
		ways, path := origins[owner(tag)].after(tag)
		s.Ways, s.Path = s.Ways+ways, min(s.Path, path)
	}
	return list[:others]
}

// room returns how many more boards the window is sure to hold.
func (w *window) room() int { return windowSize - int(w.end) - runsOpen*lanes }

// empty yields the window's states, a run at a time, and starts afresh.
func (w *window) empty(yield func([]State)) {
	var unused [windowSize / lanes]uint8
	for _, next := range w.next[:runsOpen] {
		unused[next/lanes] = uint8(lanes - next%lanes)
	}
	for run, spare := range unused[:w.end/lanes] {
		if spare < lanes {
			yield(w.states[run*lanes:][:lanes-spare])
		}
	}
	w.reset()
}

// reset readies the window, which the zero value is not.
func (w *window) reset() {
	for stacks := range uint32(runsOpen) {
		w.next[stacks] = stacks * lanes
	}
	w.end = runsOpen * lanes
	if w.age += 1 << ageShift; w.age == 0 {
		w.age = 1 << ageShift
		clear(w.index[:])
	}
}
