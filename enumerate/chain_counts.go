package enumerate

import (
	"maps"
	"slices"

	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A chainEnding is the part of an outcome that odds report.
type chainEnding struct {
	base, payout int32 // in hundredths of the bet
	won          [chain.Columns]bool
	chain        uint8
}

func endingOf(o chain.Outcome) chainEnding {
	return chainEnding{int32(o.Base), int32(o.Payout), o.Won, uint8(o.Chain)}
}

// chainCounts holds the draws, or the trials, that have each ending.
type chainCounts struct{ sample.Counts[chainEnding] }

func (c chainCounts) cleared() uint64 {
	return c.Where(func(e chainEnding) bool { return !slices.Contains(e.won[:], false) })
}

func (c chainCounts) anyWon() uint64 {
	return c.Where(func(e chainEnding) bool { return slices.Contains(e.won[:], true) })
}

func (c chainCounts) won(column int) uint64 {
	return c.Where(func(e chainEnding) bool { return e.won[column] })
}

func (c chainCounts) chainAtLeast(length int) uint64 {
	return c.Where(func(e chainEnding) bool { return int(e.chain) >= length })
}

func (c chainCounts) bases() sample.Counts[int64] {
	return c.Values(func(e chainEnding) int64 { return int64(e.base) })
}

func (c chainCounts) chains() sample.Counts[int64] {
	return c.Values(func(e chainEnding) int64 { return int64(e.chain) })
}

// setChances gives odds, which know their number of draws or trials, every figure that is a chance.
func (c chainCounts) setChances(odds *ChainOdds) {
	odds.Clear, odds.AnyColumn = odds.share(c.cleared()), odds.share(c.anyWon())
	for column := range odds.Columns {
		odds.Columns[column] = odds.share(c.won(column))
	}
	chains := c.chains()
	for _, length := range slices.Sorted(maps.Keys(chains)) {
		odds.Chains = append(odds.Chains, ChainCount{int(length), chains[length]})
	}
}
