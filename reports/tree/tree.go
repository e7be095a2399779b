// Package tree holds the sheets of Anima Tree and Heaven Tree.
package tree

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of either game.
func Check(check *enumerate.Check) reports.Page {
	game := check.Odds.(*enumerate.TreeOdds).Question.Game
	settings := whatIfs(game)
	return reports.Check(name(game), reports.NewPage(title(game), settings, settings.Caveats(words)...), check)
}

func name(game tree.Game) string {
	if game.Heaven {
		return "heaven"
	}
	return "tree"
}

var words = sheet.Words{"odds-up": engine.Say("Odds-ups on floor 1"), "odds": engine.Say("Pay for floors 4 to 9")}

func whatIfs(game tree.Game) sheet.WhatIfs {
	settings := sheet.WhatIfs{}
	settings.Note("odds-up", sheet.List(game.OddsUp), "")
	settings.Note("odds", sheet.PayTable(game.Pay), "")
	return settings
}

func title(game tree.Game) engine.Message {
	switch {
	case !game.Heaven:
		return engine.Say("Anima Tree: %dFUP", game.Jumps[0])
	case len(game.Jumps) == 1:
		return engine.Say("Heaven Tree: %dFUP", game.Jumps[0])
	}
	return engine.Say("Heaven Tree: %dFUP, and %dFUP on floor 2", game.Jumps[0], game.Jumps[1])
}
