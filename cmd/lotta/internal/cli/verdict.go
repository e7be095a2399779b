package cli

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// The default numbers of trials. A check plays fewer, as its engines are the plain ones.
const (
	simulateTrials = 1_000_000
	checkTrials    = 200_000
)

// printCheck prints any game's check, and fails if it disagrees.
func (a *app) printCheck(check *enumerate.Check) error {
	if err := a.print(reports.Check(check)); err != nil {
		return err
	}
	if len(check.Disagreements()) > 0 {
		return failure(engine.Say("the exact and sampled figures disagree; if they do with another seed too, please report it"))
	}
	return nil
}
