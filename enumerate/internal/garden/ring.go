package garden

import (
	"math/bits"
	"slices"
)

// Turns is the number of the ring's positions.
const Turns = 8

var (
	ring    = [Turns]int{7, 8, 9, 14, 19, 18, 17, 12}
	ringSet = setOf(ring[:]...)

	// onRing gives the cells of each byte, in which a step clockwise is a rotation left.
	onRing = func() (sets [1 << Turns]cells) {
		for b := range sets {
			for i, cell := range ring {
				sets[b] |= cells(b>>i&1) << (cell - 1)
			}
		}
		return sets
	}()

	// orbits holds, for each number of hits on the ring, the groups of sets that turn into each other.
	orbits = func() (lists [Turns + 1][][]cells) {
		for b, set := range onRing {
			orbit := rotations(set)
			if slices.Min(orbit[:]) == set {
				slices.Sort(orbit[:])
				size := bits.OnesCount8(uint8(b))
				lists[size] = append(lists[size], slices.Compact(orbit[:]))
			}
		}
		return lists
	}()
)

// rotations returns where hits are after each turn clockwise.
func rotations(hits cells) (turned [Turns]cells) {
	at := uint8(slices.Index(onRing[:], hits&ringSet))
	for turn := range turned {
		turned[turn] = hits&^ringSet | onRing[bits.RotateLeft8(at, turn)]
	}
	return turned
}
