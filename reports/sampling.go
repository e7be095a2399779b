package reports

import (
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// methodData opens the JSON of a game's odds, whether exact or sampled.
type methodData struct {
	Game   string  `json:"game"`
	Method string  `json:"method"`
	Trials int64   `json:"trials,omitempty"`
	Seed   *uint64 `json:"seed,omitempty"`
}

// methodOf takes zero sampling to mean exact odds.
func methodOf(game string, sampling enumerate.Sampling) methodData {
	if sampling.Trials == 0 {
		return methodData{Game: game, Method: "exact"}
	}
	return methodData{game, "sampled", sampling.Trials, &sampling.Seed}
}

// samplingNote says how a sampled page was made.
func samplingNote(sampling enumerate.Sampling) block.Note {
	return block.Note(say("Sampled, not exact. Trials: %s; seed: %d. Brackets hold 95%% intervals.", block.Count(sampling.Trials), sampling.Seed))
}
