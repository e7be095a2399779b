package moonlight

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/moonlight"
)

// ranks keeps the odds of all layouts, 512 KiB, for each bomb and number of balls that was asked for.
var ranks = struct {
	sync.Mutex
	byRules map[moonlight.Rules]*enumerate.MoonlightTable
}{byRules: map[moonlight.Rules]*enumerate.MoonlightTable{}}

// ranksFor returns a table of one game, as later ones change no rank.
func ranksFor(ctx context.Context, rules moonlight.Rules, options enumerate.Options) (_ *enumerate.MoonlightTable, err error) {
	ranks.Lock()
	defer ranks.Unlock()
	if rules.Games = 1; ranks.byRules[rules] == nil {
		ranks.byRules[rules], err = enumerate.MoonlightLayouts(ctx, rules, options)
	}
	return ranks.byRules[rules], err
}

// captions gives what a tap on each arrow would do to the win rate: by firing it in a
// game under way, and otherwise by adding or removing it, with the layout's ranks.
func captions(ctx context.Context, r *game.Request) (map[string]engine.Message, error) {
	q, texts := read(r), map[string]engine.Message{}
	odds, err := enumerate.Moonlight(ctx, q, r.Options)
	if err != nil {
		return nil, err
	}
	if q.UnderWay() {
		for _, ball := range odds.Next {
			texts[fmt.Sprint("next-", ball.Arrow)] = game.Percent(ball.Win)
		}
		texts["gone"] = engine.Say("Balls: %d of %d", len(q.Drawn), q.Rules.Balls)
		if last, known := q.LastStep(); known {
			texts["grid"] = engine.Say("%s", strings.Join(last.After.Lines(), ""))
		}
		return texts, nil
	}
	for _, worth := range odds.Worth {
		points := 100 * worth.Win.Value()
		if q.Layout.Has(worth.Arrow) && points > 0 {
			points = -points
		}
		texts[fmt.Sprint("worth-", worth.Arrow)] = engine.Say("%+.1f", points)
	}
	all, err := ranksFor(ctx, q.Rules, r.Options)
	if err != nil {
		return nil, err
	}
	for i, rank := range sheets.Ranks(all, q.Layout) {
		texts[fmt.Sprint("rank-", i)] = rank.Caption()
	}
	return texts, nil
}
