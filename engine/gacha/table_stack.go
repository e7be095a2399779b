package gacha

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// joinStacked gives each rate that has a line to itself the lines of its name, as a phone copies
// a table. Either every name is above its rate, or every one is below.
func joinStacked(rows []row) ([]row, error) {
	kind := markedRate
	alone := ratesAlone(rows, kind)
	if len(alone) == 0 {
		kind = bareNumber
		if alone = ratesAlone(rows, kind); len(alone) == 0 {
			return rows, nil
		}
	}
	step := -1
	if _, below := beside(rows, kind, alone[len(alone)-1], 1); len(below) > 0 {
		if above, _ := beside(rows, kind, alone[0], -1); len(above) > 0 {
			return nil, engine.Errorf("each rate could belong to the name above it, or to the one below").At(rows[alone[0]].place(cell{})).
				WithHint("take out the lines before the first item and after the last")
		}
		step = 1
	}
	runs, names, sizes := make([][]int, len(alone)), make([][]string, len(alone)), map[int]int{}
	for i, rate := range alone {
		if runs[i], names[i] = beside(rows, kind, rate, step); len(names[i]) > 0 || len(runs[i]) == 0 {
			sizes[len(names[i])]++
		}
	}
	for i, rate := range alone {
		r := &rows[rate]
		// Several lines are one name only if every item has as many.
		switch size := len(names[i]); {
		case size > 1 && (len(sizes) > 1 || sizes[size] == 1):
			r.err = engine.Errorf("this rate could belong to %q or to %q", typed.Excerpt(names[i][0]), typed.Excerpt(names[i][size-1])).
				At(r.place(cell{})).WithHint("write a name and a rate on each line, like Knight 0.75%%")
		case len(runs[i]) == 0 && len(sizes) > 1 && i > 0 && alone[i-1] == rate-1:
			r.err = manyRates(*r)
			rows[rate-1].err = r.err
		}
		var cells []cell
		for _, name := range runs[i] {
			cells = append(cells, rows[name].of(words)...)
		}
		r.cells, r.columns = append(cells, r.cells...), 0
	}
	for _, name := range slices.Concat(runs...) {
		rows[name].cells = nil
	}
	return slices.DeleteFunc(rows, func(r row) bool { return r.cells == nil }), nil
}

// beside returns the rows from a rate to the next in one direction, top first, and the names in them.
func beside(rows []row, kind cellKind, rate, step int) (run []int, names []string) {
	for i := rate + step; i >= 0 && i < len(rows) && len(rows[i].of(markedRate))+len(rows[i].of(kind)) == 0; i += step {
		if !rows[i].aside {
			run = append(run, i)
		}
	}
	slices.Sort(run)
	for _, i := range run {
		if name := rows[i].describe(len(rows[i].cells)).Name; !isGeneric(name) && !isBadge().MatchString(typed.Fold(name)) {
			names = append(names, name)
		}
	}
	return run, names
}

// ratesAlone returns the rows that have a cell of the kind, and no words but badges.
func ratesAlone(rows []row, kind cellKind) (alone []int) {
	isName := func(c cell) bool { return !isBadge().MatchString(c.folded) }
	for i, r := range rows {
		if len(r.of(kind)) > 0 && !slices.ContainsFunc(r.of(words), isName) && !r.isUnderHeader() {
			alone = append(alone, i)
		}
	}
	return alone
}

func (r row) isUnderHeader() bool { return r.columns > 1 && r.columns == r.header.columns }
