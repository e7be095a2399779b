package garden

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate"
)

// A family is the layouts that are each other turned or mirrored, and so pay alike.
type family struct {
	free    []int // the first of them
	layouts int
	odds    *enumerate.GardenOdds
}

// families lists every layout once.
func families() (all []family) {
	var grow func(free []int, next int)
	grow = func(free []int, next int) {
		if len(free) == 4 {
			if alike := images(free); slices.Equal(alike[0], free) {
				all = append(all, family{free: alike[0], layouts: len(alike)})
			}
			return
		}
		for cell := next; cell <= side*side; cell++ {
			if cell != centre {
				grow(append(free, cell), cell+1)
			}
		}
	}
	grow(nil, 1)
	return all
}

// images returns in order the layouts that free becomes when the card is turned and mirrored.
func images(free []int) (alike [][]int) {
	free = slices.Clone(free)
	for step := range 8 { // two reflections, taken in turn, lead through all the symmetries of a square
		for i, cell := range free {
			row, column := (cell-1)/side, (cell-1)%side
			if free[i] = 1 + column*side + row; step%2 == 0 {
				free[i] = 1 + row*side + side - 1 - column
			}
		}
		alike = append(alike, slices.Sorted(slices.Values(free)))
	}
	slices.SortFunc(alike, slices.Compare)
	return slices.CompactFunc(alike, slices.Equal)
}

// solveFamilies gives each family its odds, and sorts them from the best payer down.
func solveFamilies(ctx context.Context, all []family, options enumerate.Options) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(max(options.Threads, 0), runtime.GOMAXPROCS(0)))
	for i := range all {
		group.Go(func() (err error) {
			all[i].odds, err = enumerate.Garden(ctx, enumerate.GardenQuestion{Game: garden.Game{Free: all[i].free}}, options)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	slices.SortStableFunc(all, func(a, b family) int { return b.odds.PayoutRate.Fraction().Cmp(a.odds.PayoutRate.Fraction()) })
	return nil
}
