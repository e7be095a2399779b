package moonlight

import (
	"context"
	"fmt"
	"strconv"
	"sync"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
)

// tables keeps the odds of all layouts under each of the picker's rules: 18 tables of 512 KiB at most.
var tables struct {
	sync.Mutex
	byBomb [moonlight.NoBomb + 1]*enumerate.MoonlightTable
}

func tableFor(ctx context.Context, bomb moonlight.Bomb, options enumerate.Options) (table *enumerate.MoonlightTable, err error) {
	tables.Lock()
	defer tables.Unlock()
	if tables.byBomb[bomb] == nil {
		rules := moonlight.Standard()
		rules.Bomb = bomb
		tables.byBomb[bomb], err = enumerate.MoonlightLayouts(ctx, rules, options)
	}
	return tables.byBomb[bomb], err
}

// captions gives the layout's ranks, and for each arrow the points of win rate that a click on it would add.
func captions(ctx context.Context, r *game.Request) (map[string]engine.Message, error) {
	q := read(r)
	table, err := tableFor(ctx, q.rules.Bomb, r.Options)
	if err != nil {
		return nil, err
	}
	all, peers := table.Rank(q.layout)
	texts := map[string]engine.Message{"rank": place(all), "peer-rank": place(peers)}
	for arrow := 1; arrow <= moonlight.Arrows; arrow++ {
		toggled := q.layout ^ moonlight.Layout(0).With(arrow)
		texts[fmt.Sprint("worth-", arrow)] = engine.Say("%+.1f", 100*(table.Win(toggled).Value()-table.Win(q.layout).Value()))
	}
	return texts, nil
}

func place(rank enumerate.Rank) engine.Message {
	grouped := func(n int) string {
		if n < 1000 {
			return strconv.Itoa(n)
		}
		return fmt.Sprintf("%d,%03d", n/1000, n%1000)
	}
	return engine.Say("No. %s of %s", grouped(rank.Place), grouped(rank.Of))
}
