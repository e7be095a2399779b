package web

import (
	"context"
	"fmt"
	"sync"

	"github.com/dustin/go-humanize"

	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

type moonlightQuestion struct {
	Arrows string `json:"arrows"`
	Bomb   string `json:"bomb"`
}

type moonlightLine struct {
	Report string   `json:"report"`
	Worth  []string `json:"worth"` // for each arrow, the points of win rate that a click on it would add
}

// A rankLine follows, as the first for each place of the bomb takes a moment.
type rankLine struct {
	Rank     string `json:"rank"`
	PeerRank string `json:"peerRank"`
}

func (s *server) moonlight(x *exchange, q moonlightQuestion) error {
	layout, err := moonlight.ParseLayout(q.Arrows)
	if err != nil {
		return in("arrows", err)
	}
	rules := moonlight.Standard()
	if rules.Bomb, err = moonlight.ParseBomb(q.Bomb); err != nil {
		return in("bomb", err)
	}
	odds, err := enumerate.Moonlight(x.Context(), layout, rules, s.Options)
	if err != nil {
		return err
	}
	line := moonlightLine{Report: x.html(reports.Moonlight(odds))}
	for _, worth := range odds.Arrows {
		points := 100 * worth.Win.Value()
		if layout.Has(worth.Arrow) && points != 0 {
			points = -points
		}
		line.Worth = append(line.Worth, fmt.Sprintf("%+.1f", points))
	}
	if err := x.send(line); err != nil {
		return err
	}
	table, err := s.layouts.under(x.Context(), rules, s.Options)
	if err != nil {
		return err
	}
	all, peers := table.Rank(layout)
	return x.send(rankLine{rankText(x, all), rankText(x, peers)})
}

func rankText(x *exchange, rank enumerate.Rank) string {
	return x.say("No. %s of %s", humanize.Comma(int64(rank.Place)), humanize.Comma(int64(rank.Of)))
}

// layoutTables keeps the odds of all layouts for each place of the bomb: 18 tables of 512 KiB at most.
type layoutTables struct {
	mutex  sync.Mutex
	solved [moonlight.NoBomb + 1]*enumerate.MoonlightTable
}

func (t *layoutTables) under(ctx context.Context, rules moonlight.Rules, options enumerate.Options) (*enumerate.MoonlightTable, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if table := t.solved[rules.Bomb]; table != nil {
		return table, nil
	}
	table, err := enumerate.MoonlightLayouts(ctx, rules, options)
	t.solved[rules.Bomb] = table
	return table, err
}
