package sheet

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// Method opens the JSON of a game's odds, whether exact or sampled.
type Method struct {
	Game   string  `json:"game"`
	Method string  `json:"method"`
	Trials int64   `json:"trials,omitempty"`
	Seed   *uint64 `json:"seed,omitempty"`
}

// MethodOf takes zero sampling to mean exact odds.
func MethodOf(game string, sampling enumerate.Sampling) Method {
	if sampling.Trials == 0 {
		return Method{Game: game, Method: "exact"}
	}
	return Method{game, "sampled", sampling.Trials, &sampling.Seed}
}

// IsSampled reports whether the odds come from random games.
func (m Method) IsSampled() bool { return m.Trials > 0 }

// SamplingNote says how a sampled page was made.
func SamplingNote(sampling enumerate.Sampling) block.Note {
	return block.Note(engine.Say("Sampled, not exact. Trials: %s; seed: %d. Brackets hold 95%% intervals.", block.Count(sampling.Trials), sampling.Seed))
}

// MethodNote is [SamplingNote], or for zero sampling says that the page is exact.
func MethodNote(sampling enumerate.Sampling) block.Note {
	if sampling.Trials == 0 {
		return block.Note(engine.Say("Exact, over every ordered draw."))
	}
	return SamplingNote(sampling)
}
