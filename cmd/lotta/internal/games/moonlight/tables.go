package moonlight

import (
	"cmp"
	"context"

	stardustgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/stardust"
	sunshinegame "github.com/lottaodds/lotta/cmd/lotta/internal/games/sunshine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/moonlight"
	"github.com/lottaodds/lotta/reports/wonder"
)

// tables solves the game's reference tables, and before them the ranking of all Wonder Chances, which its findings draw on.
func tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	all, allErr := enumerate.MoonlightLayouts(ctx, moonlight.Standard(), options)
	full, fullErr := enumerate.Moonlight(ctx, enumerate.MoonlightQuestion{Position: moonlight.Position{Layout: moonlight.All, Rules: moonlight.Standard()}}, options)
	cards, cardsErr := stardustgame.Ranking(ctx, options)
	boards, boardsErr := sunshinegame.Ranking(ctx, options)
	if err := cmp.Or(allErr, fullErr, cardsErr, boardsErr); err != nil {
		return nil, err
	}
	sixOpen := cards.Entries[len(cards.Entries)-1]
	return append([]reports.NamedPage{wonder.Ranking(sheets.Ranking(all), cards, boards)}, sheets.Tables(all, full, sixOpen)...), nil
}
