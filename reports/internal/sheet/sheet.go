// Package sheet holds what the sheets of several games share. A sheet turns a
// result into a page of blocks, and knows no format or language.
package sheet

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// WinName names the chance of winning a Wonder Chance within games.
func WinName(games int) engine.Message {
	if games == 1 {
		return engine.Say("Win in one game")
	}
	return engine.Say("Win within %d games", games)
}

// UnderWay says how far a Wonder Chance has got: to one of its games, of which some balls are gone.
func UnderWay(game, games, balls int) block.Paragraph {
	return block.Paragraph(engine.Say("Game %d of %d. Balls gone: %d.", game, games, balls))
}

// Sentences joins messages into running text.
func Sentences(messages ...engine.Message) (text engine.Message) {
	for i, next := range messages {
		if i > 0 {
			next = engine.Say("%[1]s %[2]s", text, next)
		}
		text = next
	}
	return text
}
