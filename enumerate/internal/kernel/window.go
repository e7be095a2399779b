package kernel

import "math/bits"

const (
	windowBits = 15
	windowSize = 1 << windowBits
)

// A window merges equal states that come close together, in a processor's cache.
// It may miss some, which costs time and no more.
type window struct {
	states [windowSize]State // the first is a dummy
	// By the top bits of a hash: some more of its bits, over the place of the last state that had it.
	index [4 * windowSize]uint32
	n     uint32 // the place of the last state
}

// Hash mixes all that makes a state what it is. Its top bits are the best.
func (s *State) Hash() uint64 {
	return (s.A^bits.RotateLeft64(s.K0, 31))*0x9e3779b97f4a7c15 +
		(s.B^bits.RotateLeft64(s.K1, 29))*0xa0761d6478bd642f +
		(s.C^bits.RotateLeft64(uint64(s.Score), 23))*0xe7037ed1a0b428db
}

// Equals reports whether two states have the same future, however they were reached.
func (s *State) Equals(t *State) bool {
	return (s.A^t.A)|(s.B^t.B)|(s.C^t.C)|(s.K0^t.K0)|(s.K1^t.K1)|uint64(s.Score^t.Score) == 0
}

// add takes in a state. There must be room for it.
func (w *window) add(s *State) {
	hash := s.Hash()
	entry := &w.index[hash>>(64-windowBits-2)]
	check := uint32(hash>>15) &^ (windowSize - 1)
	if at := *entry ^ check; at <= w.n {
		if known := &w.states[at%windowSize]; known.Equals(s) && at > 0 {
			known.Ways += s.Ways
			known.Path = min(known.Path, s.Path)
			return
		}
	}
	w.n++
	w.states[w.n%windowSize], *entry = *s, check|w.n
}

func (w *window) room() int { return windowSize - 1 - int(w.n) }

// take empties the window. Its index may stay as it is, since states are compared in full.
func (w *window) take() []State {
	n := w.n
	w.n = 0
	return w.states[1 : n+1]
}
