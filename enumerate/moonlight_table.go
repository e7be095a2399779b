package enumerate

import (
	"context"

	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate/internal/balloons"
)

// A MoonlightTable holds the exact odds of all 65,536 layouts under the same
// rules. It never changes, so goroutines may share it.
type MoonlightTable struct {
	rules  moonlight.Rules
	games  uint64
	clears []uint64 // by layout
}

// MoonlightLayouts solves every layout, in a fraction of a second.
func MoonlightLayouts(ctx context.Context, rules moonlight.Rules, options Options) (*MoonlightTable, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	clears, games, err := balloons.All(ctx, options.threads(), rules)
	if err != nil {
		return nil, err
	}
	return &MoonlightTable{rules, games, clears}, nil
}

// Count returns how many of the equally likely games a layout clears. The number
// of games is the same for every layout, so counts compare and add exactly.
func (t *MoonlightTable) Count(layout moonlight.Layout) (clears, games uint64) {
	return t.clears[layout], t.games
}

// Clear returns a layout's chance of clearing one game.
func (t *MoonlightTable) Clear(layout moonlight.Layout) Figure { return chance(t.Count(layout)) }

// Win returns a layout's chance of a clear within the rules' games.
func (t *MoonlightTable) Win(layout moonlight.Layout) Figure {
	return atLeastOnce(t.rules.Games, t.Clear(layout))
}

// A Rank is a place among some layouts. The best is 1, and equals share a place.
type Rank struct{ Place, Of int }

// Rank returns a layout's rank among all, and among those with as many arrows.
func (t *MoonlightTable) Rank(layout moonlight.Layout) (all, peers Rank) {
	all, peers = Rank{Place: 1, Of: len(t.clears)}, Rank{Place: 1}
	for other, clears := range t.clears {
		better := clears > t.clears[layout]
		if better {
			all.Place++
		}
		if moonlight.Layout(other).Count() == layout.Count() {
			if peers.Of++; better {
				peers.Place++
			}
		}
	}
	return all, peers
}
