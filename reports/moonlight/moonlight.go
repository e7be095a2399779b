// Package moonlight holds the sheets of the Moonlight Wonder Chance.
package moonlight

import (
	"strconv"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	if odds, ok := check.Odds.(*enumerate.MoonlightMidGameOdds); ok {
		return reports.Check("moonlight", midGameSubject(odds), check)
	}
	return reports.Check("moonlight", subject(check.Odds.(*enumerate.MoonlightOdds)), check)
}

func subject(odds *enumerate.MoonlightOdds) reports.Page {
	rules := odds.Rules
	return reports.NewPage(title(odds.Layout), whatIfsOf(rules),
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
