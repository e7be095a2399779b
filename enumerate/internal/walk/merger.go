package walk

import (
	"math/bits"

	"github.com/lottaodds/lotta/enumerate/internal/kernel"
)

// mergerSize is how many states a merger holds: few enough to stay in a core's own cache.
const mergerSize = 1 << 13

// A merger merges equal states, as long as they come before it is full.
type merger struct {
	states []kernel.State
	hashes []uint32
	index  [4 * mergerSize]uint16 // by hash, a place in states plus one
}

// hash mixes all that makes a state what it is. Its top bits choose a state's unit,
// so checkpoints depend on it: a change needs a new [Layout].
func hash(s *kernel.State) uint32 {
	mix := func(x, y uint64) uint64 {
		high, low := bits.Mul64(x^0xa0761d6478bd642f, y^0xe7037ed1a0b428db)
		return high ^ low
	}
	return uint32(mix(mix(s.A, s.B)^s.K0, mix(s.C, s.K1)^uint64(s.Score)))
}

func unitOf(hash uint32) int { return int(hash >> (32 - unitBits)) }

// add takes in a state with its hash, and reports whether the merger is now full.
func (m *merger) add(s *kernel.State, hash uint32) (full bool) {
	for i := hash; ; i++ {
		at := &m.index[i%uint32(len(m.index))]
		if *at == 0 {
			m.states, m.hashes = append(m.states, *s), append(m.hashes, hash)
			*at = uint16(len(m.states))
			return len(m.states) == mergerSize
		}
		if m.hashes[*at-1] != hash {
			continue
		}
		if known := &m.states[*at-1]; known.Board == s.Board && known.Score == s.Score {
			known.Ways += s.Ways
			known.Path = min(known.Path, s.Path)
			return false
		}
	}
}

// reset empties the merger, in a time that goes with what it held.
func (m *merger) reset() {
	for _, i := range m.hashes {
		for ; m.index[i%uint32(len(m.index))] != 0; i++ {
			m.index[i%uint32(len(m.index))] = 0
		}
	}
	m.states, m.hashes = m.states[:0], m.hashes[:0]
}
