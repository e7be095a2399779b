package walk

import (
	"context"
	"slices"

	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// Equal states have equal hashes, so shards by hash can be merged side by side. There
// are enough of them that the table of each fits in a processor's cache.
const shards = 64

// A member of a shard is a state's hash and its place in the layer's memory, from 1.
type member struct{ hash, place uint32 }

// A census lists by shard the states that one thread has made.
type census [shards][]member

// add lists states, which begin at place first in the layer's memory, from 0.
func (c *census) add(states []kernel.State, first int) {
	for i := range states {
		hash := states[i].Hash()
		c[hash%shards] = append(c[hash%shards], member{hash, uint32(first + i + 1)})
	}
}

// merge leaves, of all equal states, the one with the least path, and gives it
// their ways. The result does not depend on the order in which states were made.
func (l *layer) merge(ctx context.Context, censuses []census) error {
	threads := len(censuses)
	mergers := make([]merger, threads)
	err := pool.Run(ctx, threads, shards, func(thread, shard int) error {
		m := &mergers[thread]
		for i := range censuses {
			m.members = append(m.members, censuses[i][shard]...)
		}
		for len(m.members) > 0 {
			m.pair()
			m.join(l.memory)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return pool.Run(ctx, threads, Units, func(_, unit int) error {
		l.units[unit] = dropMerged(l.units[unit])
		return nil
	})
}

// A merger is the scratch for merging a shard. It looks at hashes first and at
// states after, so that the cache misses on those overlap.
type merger struct {
	members []member
	table   []member // by hash, a member that has it
	later   []member // the others, each with its slot of the table in place of its hash
}

// pair sorts the members into the table and later.
func (m *merger) pair() {
	size := 2 * len(m.members)
	m.table, m.later = slices.Grow(m.table[:0], size)[:size], m.later[:0]
	clear(m.table)
	for _, x := range m.members {
		slot := uint32(uint64(x.hash) * uint64(size) >> 32)
		for m.table[slot].place != 0 && m.table[slot].hash != x.hash {
			slot = (slot + 1) % uint32(size)
		}
		if m.table[slot].place == 0 {
			m.table[slot] = x
		} else {
			m.later = append(m.later, member{slot, x.place})
		}
	}
}

// join merges the later states with those of their slots. Any that shared only a hash become the members.
func (m *merger) join(memory []kernel.State) {
	m.members = m.members[:0]
	for _, x := range m.later {
		holder := &m.table[x.hash]
		winner, loser := &memory[holder.place-1], &memory[x.place-1]
		if !winner.Equals(loser) {
			m.members = append(m.members, member{holder.hash, x.place})
			continue
		}
		if loser.Path < winner.Path {
			winner, loser, holder.place = loser, winner, x.place
		}
		winner.Ways, loser.Ways = winner.Ways+loser.Ways, 0
	}
}

// dropMerged returns the states that still have ways.
func dropMerged(states []kernel.State) []kernel.State {
	kept := states[:0]
	for i := range states {
		if states[i].Ways != 0 {
			kept = append(kept, states[i])
		}
	}
	return kept
}
