// Package meteor holds the sheets of Meteor Bomber.
package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	return reports.Check("meteor", subject(check.Odds.(*enumerate.MeteorOdds)), check)
}

func subject(odds *enumerate.MeteorOdds) reports.Page {
	card, board := odds.Game.Card(), gameBoard(odds.Game, nil)
	page := reports.NewPage(title(card), gameWhatIfs(odds.Game), soFar(odds.Game)...)
	page.Add(board, legend(board), block.Note(engine.Say("The balls act in batches of %s.", odds.Game.Batches().String())))
	page.Add(cardWhatIfs(card).Notes()...)
	return page
}
