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

// tables keeps the odds of all layouts, 512 KiB, for each bomb and number of balls that was asked for.
var tables = struct {
	sync.Mutex
	byRules map[moonlight.Rules]*enumerate.MoonlightTable
}{byRules: map[moonlight.Rules]*enumerate.MoonlightTable{}}

// tableFor returns a table of three games, as their number changes no rank.
func tableFor(ctx context.Context, rules moonlight.Rules, options enumerate.Options) (_ *enumerate.MoonlightTable, err error) {
	tables.Lock()
	defer tables.Unlock()
	if rules.Games = engine.Games; tables.byRules[rules] == nil {
		tables.byRules[rules], err = enumerate.MoonlightLayouts(ctx, rules, options)
	}
	return tables.byRules[rules], err
}

// captions gives the layout's ranks, and for each arrow the points of win rate that a click on it would add.
func captions(ctx context.Context, r *game.Request) (map[string]engine.Message, error) {
	q := read(r)
	table, err := tableFor(ctx, q.rules, r.Options)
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
