package reports

import (
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/internal/sheet/moonlight"
)

func init() { register(sheets.Sheets) }

// Moonlight returns the page of a Moonlight layout's odds, exact or sampled.
func Moonlight(odds *enumerate.MoonlightOdds) Page { return Page{sheets.Odds(odds)} }

// MoonlightPlay returns the page that shows one game of Moonlight, ball by ball.
func MoonlightPlay(game moonlight.Game) Page { return Page{sheets.Play(game)} }
