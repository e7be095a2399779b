package cli

import "github.com/lottaodds/lotta/engine"

// What work holds until its page is written, in bytes, as measured.
const (
	memoryPerDealt     = 4 << 10
	memoryPerSwept     = 12 << 10 // and as much again for a game under way, which may have the odds after each next ball
	memoryPerLayout    = 32 << 10
	memoryPerPublished = 1 << 20  // with its pages in every format
	memoryOfWalk       = 96 << 20 // of one with more than smallWalk draws
	smallWalk          = 10_000_000
)

// checkMemory refuses work on a number of cards that needs more bytes than --memory allows.
func (a *app) checkMemory(cards int, need int64) error {
	if need <= a.memory {
		return nil
	}
	return engine.Errorf("%d cards need more memory than --memory allows", cards).
		WithHint("give --memory %dMiB, or take fewer cards at a time", need>>20+1)
}

// memory returns about the bytes that a job needs.
func (j job) memory() int64 {
	var held, walk int64
	for _, e := range j.entries {
		if e.refused != nil {
			continue
		}
		drawn := len(e.game.Balls())
		if held += memoryPerSwept; drawn > 0 {
			held += memoryPerSwept
		}
		if engine.Draws(engine.Pockets-drawn, e.game.Batches().Balls()-drawn) > smallWalk {
			walk = memoryOfWalk
		}
	}
	return held + walk + memoryPerLayout*int64(len(j.layouts.all()))
}
