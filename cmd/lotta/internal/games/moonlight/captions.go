package moonlight

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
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

// captions gives what a tap on each arrow would do, to the game under way and, before the first ball, to the layout.
func captions(ctx context.Context, r *game.Request) (map[string]engine.Message, error) {
	q, texts := readMidGame(r), map[string]engine.Message{}
	if underWay(r) {
		odds, err := enumerate.MoonlightMidGame(ctx, q, r.Options)
		if err != nil {
			return nil, err
		}
		for _, ball := range odds.Next {
			texts[fmt.Sprint("next-", ball.Arrow)] = game.Percent(ball.Win)
		}
		texts["gone"] = engine.Say("Balls: %d of %d", len(q.Drawn), q.Rules.Balls)
		if played, err := moonlight.Play(q.Layout, q.Rules, q.Drawn); err == nil && len(q.Drawn) > 0 { // it fails if the bomb is not known
			texts["grid"] = engine.Say("%s", strings.Join(played.Steps[len(played.Steps)-1].After.Lines(), ""))
		}
	}
	if q.Game > 1 || len(q.Drawn) > 0 {
		return texts, nil
	}
	return texts, weighLayout(ctx, q.Position, r, texts)
}

// weighLayout adds to texts the layout's ranks, and the points of win rate that adding or removing each arrow would add.
func weighLayout(ctx context.Context, start moonlight.Position, r *game.Request, texts map[string]engine.Message) error {
	rules := start.Rules
	first, err := tableFor(ctx, rules, r.Options)
	if underWay(r) {
		rules.Bomb = moonlight.Anywhere
	}
	later, laterErr := tableFor(ctx, rules, r.Options)
	if err := cmp.Or(err, laterErr); err != nil {
		return err
	}
	loss := func(layout moonlight.Layout) float64 {
		return (1 - first.Clear(layout).Value()) * math.Pow(1-later.Clear(layout).Value(), float64(rules.Games-1))
	}
	all, peers := first.Rank(start.Layout)
	texts["rank"], texts["peer-rank"] = place(all), place(peers)
	for arrow := 1; arrow <= moonlight.Arrows; arrow++ {
		toggled := start.Layout ^ moonlight.Layout(0).With(arrow)
		texts[fmt.Sprint("worth-", arrow)] = engine.Say("%+.1f", 100*(loss(start.Layout)-loss(toggled)))
	}
	return nil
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
