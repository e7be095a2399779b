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
	odds, name := check.Odds.(*enumerate.TreeOdds), "tree"
	if odds.Question.Heaven {
		name = "heaven"
	}
	return reports.Check(name, subject(odds), check)
}

func subject(odds *enumerate.TreeOdds) reports.Page {
	settings := whatIfs(odds.Question.Game)
	return reports.NewPage(title(odds.Question.Game), settings, settings.Notes()...)
}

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
