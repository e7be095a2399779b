// Package gacha holds the sheets of complete gacha.
package gacha

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Sheets are the game's part in the sheets that all games share.
var Sheets = sheet.Game{Name: "gacha", Subject: sheet.SubjectOf(subject), Tables: solveTables}

func subject(odds *enumerate.GachaOdds) sheet.Page {
	g := terms{Game: odds.Question.Game}
	return sheet.New(g.title(), nil, g.describe())
}

func say(format string, values ...any) engine.Message { return engine.Say(format, values...) }
