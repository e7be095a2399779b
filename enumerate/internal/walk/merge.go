package walk

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/lottaodds/lotta/enumerate/internal/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// merge leaves, of all equal states, the one with the least path, and gives it
// their ways. The result does not depend on the order in which states were made.
func (l *layer) merge(ctx context.Context, threads int) error {
	var hashes [Units][]uint32
	err := pool.Run(ctx, threads, Units, func(_, unit int) error {
		hashes[unit] = make([]uint32, len(l.units[unit]))
		for i := range l.units[unit] {
			hashes[unit][i] = l.units[unit][i].Hash()
		}
		return nil
	})
	if err != nil {
		return err
	}
	// Equal states have equal hashes, so each worker can have a shard to itself.
	if err := pool.Run(ctx, threads, threads, func(_, shard int) error {
		l.mergeShard(&hashes, uint32(shard), uint32(threads))
		return nil
	}); err != nil {
		return err
	}
	return pool.Run(ctx, threads, Units, func(_, unit int) error {
		l.units[unit] = slices.DeleteFunc(l.units[unit], func(s kernel.State) bool { return s.Ways == 0 })
		return nil
	})
}

// mergeShard splits the hashes into shards ranges, and merges the states in range shard.
func (l *layer) mergeShard(hashes *[Units][]uint32, shard, shards uint32) {
	size := 0
	for range inShard(l, hashes, shard, shards) {
		size++
	}
	seen := make([]member, size+size/2+1)
	for m := range inShard(l, hashes, shard, shards) {
		s := &l.memory[m.place-1]
		at := uint64(m.hash) * uint64(len(seen)) >> 32
		for seen[at].place != 0 && (seen[at].hash != m.hash || !l.memory[seen[at].place-1].Equals(s)) {
			at = (at + 1) % uint64(len(seen))
		}
		if seen[at].place != 0 {
			winner, loser := s, &l.memory[seen[at].place-1]
			if loser.Path < winner.Path {
				winner, loser, m = loser, winner, seen[at]
			}
			winner.Ways, loser.Ways = winner.Ways+loser.Ways, 0
		}
		seen[at] = m
	}
}

// A member of a shard has a hash spread over the shard, and a place in the layer's memory, from 1.
type member struct{ hash, place uint32 }

func inShard(l *layer, hashes *[Units][]uint32, shard, shards uint32) iter.Seq[member] {
	return func(yield func(member) bool) {
		start := 1
		for unit := range Units {
			for i, hash := range hashes[unit] {
				if owner, spread := bits.Mul32(hash, shards); owner == shard && !yield(member{spread, uint32(start + i)}) {
					return
				}
			}
			start += cap(l.units[unit])
		}
	}
}
