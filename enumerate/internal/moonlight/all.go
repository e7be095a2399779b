package moonlight

import (
	"context"
	"math/bits"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// A Table holds how many of the equally likely games each layout clears.
type Table struct {
	Clears []uint64
	Games  uint64
}

// All solves every layout under valid rules. It walks one layout of each class, which is under a tenth of them.
func All(ctx context.Context, threads int, rules moonlight.Rules) (Table, error) {
	_, _, fixedBomb := rules.Bomb.Cell()
	classes := make([]moonlight.Layout, moonlight.Layouts)
	var walked []moonlight.Layout
	for i := range classes {
		layout := moonlight.Layout(i)
		classes[i] = canonical(layout)
		if !fixedBomb {
			classes[i] = min(classes[i], canonical(mirror(layout)))
		}
		if classes[i] == layout {
			walked = append(walked, layout)
		}
	}
	clears := make([]uint64, moonlight.Layouts)
	walkers := make([]*Walker, min(threads, len(walked)))
	err := pool.Run(ctx, threads, len(walked), func(worker, unit int) error {
		if walkers[worker] == nil {
			walkers[worker] = NewWalker()
		}
		clears[walked[unit]] = walkers[worker].Walk(walked[unit], rules).Clears()
		return walkers[worker].Err()
	})
	for layout, class := range classes {
		clears[layout] = clears[class]
	}
	return Table{clears, uint64(len(rules.Bomb.Cases())) * engine.Draws(engine.Pockets, rules.Balls)}, err
}

// canonical puts the lone arrow of each line on the same side, which changes no odds.
func canonical(layout moonlight.Layout) moonlight.Layout {
	for _, pair := range lineArrows {
		if layout.Has(pair[1]) && !layout.Has(pair[0]) {
			layout = layout.Without(pair[1]).With(pair[0])
		}
	}
	return layout
}

// mirror exchanges left and right. As the arrows are numbered round the grid, that reverses them.
func mirror(layout moonlight.Layout) moonlight.Layout {
	return moonlight.Layout(bits.Reverse16(uint16(layout)))
}
