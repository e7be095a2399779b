// Package all lists the games.
package all

import (
	"slices"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/chain"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/gacha"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/garden"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/moonlight"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/stardust"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/sunshine"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/tree"
)

// Games are in the order of the help, the page's menu and the reference tables.
var Games = []*game.Game{
	meteor.Game,
	chain.Game,
	garden.Game,
	tree.Anima,
	tree.Heaven,
	moonlight.Game,
	stardust.Game,
	sunshine.Game,
	gacha.Game,
}

// Forms returns the games that the page has a form for.
func Forms() []*game.Game {
	return slices.DeleteFunc(slices.Clone(Games), func(g *game.Game) bool { return g.Tab.Format == "" })
}

// Names returns the names of the games.
func Names() (names []string) {
	for _, g := range Games {
		names = append(names, g.Name)
	}
	return names
}
