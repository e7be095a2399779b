package reports

import (
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/internal/sheet/meteor"
)

// Bench returns the page of the runs that [enumerate.Bench] made of game.
func Bench(game meteor.Game, runs []enumerate.KernelRun) Page { return Page{sheets.Bench(game, runs)} }
