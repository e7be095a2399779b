// Package games lists the games.
package games

import (
	"cmp"
	"context"
	"slices"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/balloon"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/chain"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/gacha"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/garden"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/moonlight"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/stardust"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/sunshine"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games/tree"
)

// All are in the order of the help, the page's menu and the reference tables.
var All = []*game.Game{
	meteor.Game,
	chain.Game,
	garden.Game,
	balloon.Game,
	tree.Anima,
	tree.Heaven,
	moonlight.Game,
	stardust.Game,
	sunshine.Game,
	gacha.Game,
}

// Forms returns the games that the page has a form for.
func Forms() []*game.Game {
	return slices.DeleteFunc(slices.Clone(All), func(g *game.Game) bool { return g.Tab.Format == "" })
}

// Names returns the names of the games.
func Names() (names []string) {
	for _, g := range All {
		names = append(names, g.Name)
	}
	return names
}

// SolveTables returns the reference tables of the games that are named. Games that share their pages get them once.
func SolveTables(ctx context.Context, names []string, options enumerate.Options) (pages []reports.NamedPage, err error) {
	wanted := map[string]bool{}
	for _, g := range All {
		if slices.Contains(names, g.Name) {
			wanted[cmp.Or(g.TablesOf, g.Name)] = true
		}
	}
	for _, g := range All {
		if wanted[g.Name] && g.Tables != nil {
			own, err := g.Tables(ctx, options)
			if err != nil {
				return nil, err
			}
			for _, page := range own {
				page.Game = g.Name
				pages = append(pages, page)
			}
		}
	}
	return pages, nil
}
