package walk

import (
	"context"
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
		l.mergeShard(&hashes, uint64(shard), uint64(threads))
		return nil
	}); err != nil {
		return err
	}
	return pool.Run(ctx, threads, Units, func(_, unit int) error {
		l.units[unit] = slices.DeleteFunc(l.units[unit], func(s kernel.State) bool { return s.Ways == 0 })
		return nil
	})
}

// mergeShard merges the states whose hashes are in one of so many ranges. The losers get no ways.
func (l *layer) mergeShard(hashes *[Units][]uint32, shard, shards uint64) {
	type slot struct{ hash, place uint32 } // the place in the layer's memory, plus one
	size := 0
	for _, unit := range hashes {
		for _, hash := range unit {
			if uint64(hash)*shards>>32 == shard {
				size++
			}
		}
	}
	slots := make([]slot, size+size/2+1)
	start := 0
	for unit, states := range &l.units {
		for i, hash := range hashes[unit] {
			high, low := bits.Mul32(hash, uint32(shards))
			if uint64(high) != shard {
				continue
			}
			at := int(uint64(low) * uint64(len(slots)) >> 32)
			for slots[at].place != 0 && (slots[at].hash != hash || !l.memory[slots[at].place-1].Equals(&states[i])) {
				if at++; at == len(slots) {
					at = 0
				}
			}
			winner := uint32(start + i + 1)
			if loser := slots[at].place; loser != 0 {
				if l.memory[loser-1].Path < states[i].Path {
					winner, loser = loser, winner
				}
				l.memory[winner-1].Ways += l.memory[loser-1].Ways
				l.memory[loser-1].Ways = 0
			}
			slots[at] = slot{hash, winner}
		}
		start += cap(states)
	}
}
