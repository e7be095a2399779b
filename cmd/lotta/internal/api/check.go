package api

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A verdict is what the editor shows of a draft.
type verdict struct {
	Faults   []fault  `json:"faults"`
	Slip     *slip    `json:"slip,omitempty"`
	Due      []int    `json:"due"`      // the cells that still need a number
	Progress string   `json:"progress"` // what is left to enter
	Warnings []string `json:"warnings"`
	Chests   []chest  `json:"chests"`
	File     string   `json:"file"` // empty until the card is whole and sound
}

type fault struct {
	Text  string `json:"text"`
	Cells []int  `json:"cells"`
	Field string `json:"field,omitempty"` // the setting at fault
}

func checkCard(_ context.Context, x *exchange, d draft) error {
	if d.Cells.shape() == nil {
		return badRequest()
	}
	grid, blanks := d.Cells.grid()
	card, err := d.Cells.shape().card(&d)
	v := verdict{
		Faults: []fault{}, Slip: findSlip(x, d.Cells), Due: d.Cells.due(),
		Warnings: x.translate(d.warnings()), Chests: card.chests(),
	}
	for _, f := range d.Cells.faults() {
		v.Faults = append(v.Faults, fault{Text: x.say("%s", onBoard(f)), Cells: d.Cells.marked(f.Cells)})
	}
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		field := refusal.Place.Source
		refusal.Place.Source = ""
		v.Faults = append(v.Faults, fault{x.say("%s", refusal), []int{}, field})
	}
	switch {
	case len(blanks) > 0:
		v.Progress = x.say("Cells to go: %d. Numbers to go: %d.", len(blanks), len(grid.Missing()))
	case len(v.Due) > 0:
		v.Progress = x.say("Cells that still need their number: %d.", len(v.Due))
	case len(v.Faults) == 0:
		v.File = card.String()
	}
	return x.send(v)
}

// onBoard words a fault for someone who sees its cells marked, and has no file with lines.
func onBoard(f meteor.Fault) error {
	switch {
	case strings.Contains(f.Err.Cause.Format, "floating"):
		return engine.Errorf("a piece is floating above a gap")
	case strings.Contains(f.Err.Cause.Format, "neighbour"):
		return engine.Errorf("two neighbours have the same colour")
	}
	return &engine.Error{Cause: f.Err.Cause}
}

// due returns the places of the armed pieces and kinds that await one of the missing numbers.
func (all cells) due() []int {
	places := []int{}
	if grid, _ := all.grid(); len(grid.Missing()) == 0 {
		return places
	}
	for i, c := range all {
		if c.Number == 0 && (c.Colour == meteor.Armed || c.Kind != 0) {
			places = append(places, i)
		}
	}
	return places
}

// faults returns what is wrong with the cells, but for what is only not entered yet.
func (all cells) faults() []meteor.Fault {
	grid, blanks := all.grid()
	due := all.due()
	return slices.DeleteFunc(all.shape().faults(grid), func(f meteor.Fault) bool {
		places := all.marked(f.Cells)
		if len(places) == 0 {
			return len(blanks) > 0
		}
		return len(places) == 1 && slices.Contains(due, places[0]) ||
			slices.ContainsFunc(places, func(i int) bool { return slices.Contains(blanks, i) })
	})
}

// warnings returns the reasons why the draft's odds may not be those of the card that the user has in mind.
func (d *draft) warnings() (warnings []engine.Message) {
	if d.Incomplete {
		warnings = append(warnings, engine.Say("Part of the link or file was lost."))
	}
	if d.Tried {
		warnings = append(warnings, engine.Say("You are trying a change."))
	}
	grid, blanks := d.Cells.grid()
	if len(blanks) > 0 {
		return warnings
	}
	if slices.ContainsFunc(d.Cells, func(c cell) bool { return c.Unsure }) {
		warnings = append(warnings, engine.Say("Some cells are unchecked."))
	}
	const mostListed = 5
	if missing := grid.Missing(); len(missing) > mostListed {
		warnings = append(warnings, engine.Say("%d numbers are missing.", len(missing)))
	} else if len(missing) > 0 {
		warnings = append(warnings, engine.Say("Missing numbers: %s.", listed(missing)))
	}
	if slices.ContainsFunc(d.Cells, func(c cell) bool { return c.Colour == meteor.Empty }) {
		warnings = append(warnings, engine.Say("Some cells are empty."))
	}
	if d.Cells.shape().merges && len(d.Chests) == d.Cells.columns() {
		warnings = append(warnings, engine.Say("No chests are merged."))
	}
	if card, _ := d.Cells.shape().card(d); len(maps.Collect(card.Changes())) > 0 {
		warnings = append(warnings, engine.Say("Pay or rules are not standard."))
	}
	return warnings
}
