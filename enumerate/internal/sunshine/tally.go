package sunshine

import (
	"math/big"
	"slices"
)

// A Tally holds the ways to collect 0, 1, … animas, in a row for each size of the first
// refill and, within that, of the second. Every row has the same sum.
type Tally [][]*big.Int

func newTally(totals [][]wide) Tally {
	tally := make(Tally, len(totals))
	for i, row := range totals {
		for _, ways := range row {
			tally[i] = append(tally[i], ways.big())
		}
	}
	return tally
}

func sum(row []*big.Int) *big.Int {
	all := new(big.Int)
	for _, ways := range row {
		all.Add(all, ways)
	}
	return all
}

func (t Tally) ways() *big.Int { return sum(t[0]) }

// fits reports whether the tally has the shape of a problem's, and rows that add up alike.
func (t Tally) fits(p Problem) bool {
	first, second := p.refills()
	return len(t) == len(first)*len(second) && t.ways().Sign() > 0 &&
		!slices.ContainsFunc(t, func(row []*big.Int) bool { return len(row) != p.totals() || sum(row).Cmp(t.ways()) != 0 })
}

// Chances returns the chance of 0, 1, … animas in the tally of p, given the chance of each of its sizes.
func (t Tally) Chances(p Problem, chanceOf func(size int) *big.Rat) []*big.Rat {
	chances := make([]*big.Rat, p.totals())
	for animas := range chances {
		chances[animas] = new(big.Rat)
	}
	first, second := p.refills()
	for i, row := range t {
		weight := new(big.Rat).SetFrac(big.NewInt(1), t.ways())
		for _, size := range []int{first[i/len(second)], second[i%len(second)]}[MaxGames-p.Games:] {
			weight.Mul(weight, chanceOf(size))
		}
		for animas, ways := range row {
			part := new(big.Rat).SetInt(ways)
			chances[animas].Add(chances[animas], part.Mul(part, weight))
		}
	}
	return chances
}

// In a store a tally is its version, and then each number as its length in one byte
// and its bytes, the highest first. The version goes up whenever that changes.
const tallyVersion = 1

// Encode returns the tally as a store keeps it.
func (t Tally) Encode() []byte {
	data := []byte{tallyVersion}
	for _, ways := range slices.Concat(t...) {
		data = append(append(data, byte(len(ways.Bytes()))), ways.Bytes()...)
	}
	return data
}

// Decode returns nil for data that is not a tally of p.
func Decode(data []byte, p Problem) Tally {
	if len(data) == 0 || data[0] != tallyVersion {
		return nil
	}
	var numbers []*big.Int
	for data = data[1:]; len(data) > 0; {
		end := 1 + int(data[0])
		if end > len(data) {
			return nil
		}
		numbers, data = append(numbers, new(big.Int).SetBytes(data[1:end])), data[end:]
	}
	if tally := Tally(slices.Collect(slices.Chunk(numbers, p.totals()))); tally.fits(p) {
		return tally
	}
	return nil
}
