package enumerate

import (
	"context"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/walk"
)

// tallies returns the tally of each position.
func (o Options) tallies(ctx context.Context, positions []meteor.Position) ([]walk.Tally, error) {
	tallies := make([]walk.Tally, len(positions))
	for i, position := range positions {
		tally, err := walk.Count(ctx, position, walk.Options{Threads: o.threads(), Memory: o.memory(), Progress: o.Progress})
		if err != nil {
			return nil, err
		}
		tallies[i] = tally
	}
	return tallies, nil
}
