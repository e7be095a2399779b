package walk

import "math/bits"

// Layout names the way in which states are split into units. A checkpoint is good
// only under the layout that made it.
const Layout = 1

// A Checkpoint is a walk part of the way through. It holds for any number of
// threads and any amount of memory.
type Checkpoint struct {
	Depth int // the batches played in the layer that is split into units
	Done  UnitSet
	Tally Tally // of the units done
}

// Share returns how much of the walk is done, from 0 to 1.
func (c *Checkpoint) Share() float64 { return float64(c.Done.count()) / Units }

// A UnitSet has a bit for each unit.
type UnitSet [Units / 8]byte

func (s *UnitSet) has(unit int) bool { return s[unit/8]>>(unit%8)&1 != 0 }

func (s *UnitSet) add(unit int) { s[unit/8] |= 1 << (unit % 8) }

func (s *UnitSet) count() (n int) {
	for _, b := range s {
		n += bits.OnesCount8(b)
	}
	return n
}

// missing returns the units that are not in the set. Early paths win more merges,
// so their units are bigger; taking units in bit-reversed order keeps the pace even.
func (s *UnitSet) missing() (units []int) {
	for i := range uint16(Units) {
		if unit := int(bits.Reverse16(i) >> (16 - unitBits)); !s.has(unit) {
			units = append(units, unit)
		}
	}
	return units
}
