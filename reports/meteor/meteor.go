// Package meteor holds the sheets of Meteor Bomber.
package meteor

import (
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// Check returns the page that sets a game's exact odds beside a sample.
func Check(check *enumerate.Check) reports.Page {
	game := check.Odds.(*enumerate.MeteorOdds).Game
	board := gameBoard(game, nil)
	page := reports.NewPage(title(game.Card()), gameWhatIfs(game), append(soFar(game), board, legend(board))...)
	page.Add(gameNotes(game)...)
	return reports.Check("meteor", page, check)
}
