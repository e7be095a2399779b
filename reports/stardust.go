package reports

import (
	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/internal/sheet/stardust"
)

func init() { register(sheets.Sheets) }

// Stardust returns the page of a Stardust card's odds, exact or sampled.
func Stardust(odds *enumerate.StardustOdds) Page { return Page{sheets.Odds(odds)} }

// StardustPlay returns the page that shows a Wonder Chance of Stardust, ball by ball.
func StardustPlay(play *enumerate.StardustPlay) Page { return Page{sheets.Play(play)} }
