// Package moonlight holds the sheets of the Moonlight Wonder Chance.
package moonlight

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Sheets are the game's part in the sheets that all games share.
var Sheets = sheet.Game{Name: "moonlight", Subject: sheet.SubjectOf(subject), Tables: solveTables}

func subject(odds *enumerate.MoonlightOdds) sheet.Page {
	rules := odds.Rules
	return sheet.New(title(odds.Layout), nil,
		block.Paragraph(say("%s. Balls in a game: %d; games: %d.", bombCaption(rules.Bomb), rules.Balls, rules.Games)))
}

func say(format string, values ...any) engine.Message { return engine.Say(format, values...) }
