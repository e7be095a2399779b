package sheet

import (
	"slices"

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

func (m Method) isSampled() bool { return m.Trials > 0 }

// Method says in a word how the page's figures were found. It is zero if that is not known.
func (p Page) Method() engine.Message {
	method, known := p.Data.(interface{ isSampled() bool })
	switch {
	case known && method.isSampled():
		return engine.Say("Sampled")
	case slices.ContainsFunc(p.Blocks, hasInterval):
		return engine.Say("Partly sampled")
	case known || p.Exact:
		return engine.Say("Exact")
	}
	return engine.Message{}
}

func hasInterval(b block.Block) bool {
	figures, _ := b.(block.Figures)
	return slices.ContainsFunc(figures, func(f block.Figure) bool { return f.Value.Low != "" })
}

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
