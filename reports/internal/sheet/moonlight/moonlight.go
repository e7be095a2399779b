// Package moonlight holds the sheets of the Moonlight Wonder Chance.
package moonlight

import (
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Sheets are the game's part in the sheets that all games share.
var Sheets = sheet.Game{Name: "moonlight", Subject: eitherSubject, Odds: sheet.Of(midGamePage), Tables: solveTables}

func eitherSubject(odds enumerate.Odds) (sheet.Page, bool) {
	if page, ok := sheet.Of(midGameSubject)(odds); ok {
		return page, true
	}
	return sheet.Of(subject)(odds)
}

func subject(odds *enumerate.MoonlightOdds) sheet.Page {
	rules := odds.Rules
	return sheet.New(title(odds.Layout), whatIfsOf(rules),
		block.Paragraph(engine.Say("%s. Balls in a game: %d; games: %d.", bombCaption(rules.Bomb), rules.Balls, rules.Games)))
}

func whatIfsOf(rules moonlight.Rules) sheet.WhatIfs {
	whatIfs := lengthWhatIfs(rules)
	whatIfs.Note("bomb", rules.Bomb.String(), moonlight.Anywhere.String())
	whatIfs.Note("games", strconv.Itoa(rules.Games), strconv.Itoa(engine.Games))
	return whatIfs
}

// lengthWhatIfs holds the balls of a game, if they are not those of the real one.
func lengthWhatIfs(rules moonlight.Rules) sheet.WhatIfs {
	whatIfs := sheet.WhatIfs{}
	whatIfs.Note("balls", strconv.Itoa(rules.Balls), strconv.Itoa(engine.Balls))
	return whatIfs
}
