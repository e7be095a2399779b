package api

import "slices"

// A slip is a cell that was skipped or entered twice, which moves all later cells by one.
//
// Most of those still differ from their neighbours, so it shows only as a few clashes, and
// seldom at its own place. Several places may explain them, and only the user can tell which is right.
type slip struct {
	Text  string `json:"text"`
	Fix   string `json:"fix"`   // "insert" or "remove"
	Cells []int  `json:"cells"` // where that leaves the fewest faults
}

// findSlip returns the slip that explains the faults of all, or nil if a wrong cell explains them better.
func findSlip(x *exchange, all cells) *slip {
	faults := len(all.faults())
	if faults == 0 {
		return nil
	}
	_, blanks := all.grid()
	_, ifWrong := bestPlaces(all, cells.blanked)
	skipped, ifSkipped := bestPlaces(all, cells.inserted)
	doubled, ifDoubled := bestPlaces(all, cells.undoubled)
	switch {
	case ifDoubled <= ifSkipped && ifDoubled < ifWrong:
		return &slip{x.say("A cell seems to have been entered twice."), "remove", doubled}
	case ifDoubled == 0:
		return &slip{x.say("A cell was entered twice, or its colour is wrong."), "remove", doubled}
	case ifSkipped < ifWrong:
		return &slip{x.say("A cell seems to have been skipped."), "insert", skipped}
	case ifSkipped == 0 && len(blanks) > 0:
		return &slip{x.say("A colour is wrong, or a cell was skipped."), "insert", skipped}
	}
	return nil
}

// bestPlaces returns the entered cells at which fix leaves the fewest faults, and how many that is.
// fix changes the copy that it is given, and reports false where it does not apply.
func bestPlaces(all cells, fix func(all cells, at int) (cells, bool)) (places []int, fewest int) {
	fewest = len(all.faults())
	for at, c := range all {
		fixed, applies := fix(slices.Clone(all), at)
		if c.Colour == blank || !applies {
			continue
		}
		if left := len(fixed.faults()); left < fewest {
			places, fewest = []int{at}, left
		} else if left == fewest && places != nil {
			places = append(places, at)
		}
	}
	return places, fewest
}

func (all cells) blanked(at int) (cells, bool) {
	all[at] = cell{Colour: blank}
	return all, true
}

// inserted moves the cells from at to the next blank one on by one. It does not apply
// if that would push a number off the card.
func (all cells) inserted(at int) (cells, bool) {
	end := min(all.nextBlank(at), len(all)-1)
	lost := all[end]
	copy(all[at+1:end+1], all[at:end])
	all[at] = cell{Colour: blank}
	return all, lost.Number == 0 && at < end
}

// undoubled takes out the cell at, if it repeats the one before or is an unnumbered copy of the next.
func (all cells) undoubled(at int) (cells, bool) {
	c := all[at]
	repeats := at > 0 && all[at-1].Colour == c.Colour && (c.Number == 0 || c.Number == all[at-1].Number)
	precedes := at+1 < len(all) && all[at+1].Colour == c.Colour && c.Number == 0 && all[at+1].Number != 0
	if c.Colour == blank || !repeats && !precedes {
		return all, false
	}
	end := all.nextBlank(at)
	copy(all[at:end], all[at+1:end])
	all[end-1] = cell{Colour: blank}
	return all, true
}

// nextBlank returns the place of the first blank cell from at, or else the number of cells.
func (all cells) nextBlank(at int) int {
	if i := slices.IndexFunc(all[at:], func(c cell) bool { return c.Colour == blank }); i >= 0 {
		return at + i
	}
	return len(all)
}
