package reports

import (
	"fmt"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// games holds the sheets of every game, by its name. A game's file here adds its
// own, so that its sheets need no exported name.
var games = map[string]sheet.Game{}

func register(game sheet.Game) { games[game.Name] = game }

// Odds returns the page of the odds, exact or sampled, of an [enumerate.Question], or of an
// [enumerate.BeforeBetSample]. Other odds have functions of their own, and it panics for them.
func Odds(odds enumerate.Odds) Page {
	for _, game := range games {
		if game.Odds != nil {
			if page, ok := game.Odds(odds); ok {
				return Page{page}
			}
		}
	}
	panic(fmt.Sprintf("reports: no sheet for %T", odds))
}

// Check returns the page that sets any game's exact figures beside its sampled ones.
func Check(check *enumerate.Check) Page {
	for name, game := range games {
		if subject, ok := game.Subject(check.Odds); ok {
			return Page{sheet.Check(name, subject, check)}
		}
	}
	return Page{sheet.Check("unknown", sheet.Page{}, check)} // the caller has left out the odds
}
