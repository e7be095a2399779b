// Package meteor holds the sheets of Meteor Bomber.
package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Sheets are the game's part in the sheets that all games share.
var Sheets = sheet.Game{Name: "meteor", Subject: sheet.Of(subject), Odds: sheet.Of(beforeBet), Tables: solveTables}

func subject(odds *enumerate.MeteorOdds) sheet.Page {
	card, board := odds.Game.Card(), gameBoard(odds.Game, nil)
	page := sheet.New(title(card), gameWhatIfs(odds.Game), soFar(odds.Game)...)
	page.Add(board, legend(board), block.Note(engine.Say("The balls act in batches of %s.", odds.Game.Batches().String())))
	page.Add(cardWhatIfs(card).Notes()...)
	return page
}
