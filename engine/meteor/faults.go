package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// A Fault is one way in which a starting grid breaks the rules.
type Fault struct {
	// Err counts lines as [Grid.Lines] does, from the top.
	Err   *engine.Error
	Cells Marks // all the cells that take part
}

// Faults returns all that is wrong with a starting grid, in reading order.
func (g Grid) Faults() []Fault {
	var faults []Fault
	for _, f := range dialect.Faults(cardfile.GridOf(g)) {
		faults = append(faults, Fault{f.Err, f.Cells})
	}
	return faults
}

// Missing returns the numbers of the wheel that are on no cell, in ascending order.
func (g Grid) Missing() []int { return cardfile.GridOf(g).Missing() }
