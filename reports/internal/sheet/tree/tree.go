// Package tree holds the sheets of Anima Tree and Heaven Tree.
package tree

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// The two games' parts in the sheets that all games share. They have one page of tables.
var (
	Anima  = sheet.Game{Name: "tree", Subject: only(false, subject), Odds: only(false, oddsPage), Tables: solveTables}
	Heaven = sheet.Game{Name: "heaven", Subject: only(true, subject), Odds: only(true, oddsPage), TablesOf: "tree"}
)

// only is [sheet.Of] for the odds of Heaven Tree alone, or of Anima Tree alone.
func only(heaven bool, page func(*enumerate.TreeOdds) sheet.Page) func(enumerate.Odds) (sheet.Page, bool) {
	return func(odds enumerate.Odds) (sheet.Page, bool) {
		if own, ok := odds.(*enumerate.TreeOdds); ok && own.Question.Heaven == heaven {
			return page(own), true
		}
		return sheet.Page{}, false
	}
}

func subject(odds *enumerate.TreeOdds) sheet.Page {
	settings := whatIfs(odds.Question.Game)
	return sheet.New(title(odds.Question.Game), settings, settings.Notes()...)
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
