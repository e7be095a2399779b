package meteor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// A Change is a card that differs from another in the kind of one number, or in one border of its chests.
type Change struct {
	Card   Card // whose WhatIfs include the change
	Number int  // 0 if a border changed
	Border int  // the column to its left, from 1; 0 if a kind changed
}

// SingleChanges returns the card with every other kind of each number, and then with each border merged or split.
func (c Card) SingleChanges() (changes []Change) {
	for number := 1; number <= engine.Pockets; number++ {
		for kind := Bomb; kind <= Left; kind++ {
			if changed := c; c.Grid.Cell(number) != nil && changed.setKind(number, kind) {
				changes = append(changes, Change{Card: changed, Number: number})
			}
		}
	}
	for border := 1; border < Columns; border++ {
		var merged []int
		for other := 1; other < Columns; other++ {
			if isMerged := c.Chests.under(other-1) == c.Chests.under(other); isMerged != (other == border) {
				merged = append(merged, other)
			}
		}
		changed := c
		changed.Chests = mergedChests(merged...)
		changed.WhatIfs.Chests = changed.Chests.String()
		changes = append(changes, Change{Card: changed, Border: border})
	}
	return changes
}

func (c *Card) setKinds(l cardfile.Line, values []cardfile.Field) *engine.Error {
	const hint = "give bomb, right or left for every number, or numbers with their kinds (* > <) in quotes, like \"14<,7*\""
	if len(values) == 0 {
		return engine.Errorf("no kind is given").WithHint(hint)
	}
	if choice, err := l.Choice(values[:1], kindNames[:]); err == nil {
		own := c.Grid
		for number := 1; number <= engine.Pockets; number++ {
			if cell := c.Grid.Cell(number); cell != nil {
				cell.Kind = Bomb + Kind(choice)
			}
		}
		if values = values[1:]; c.Grid != own {
			c.WhatIfs.Kinds = kindNames[choice]
		}
	}
	var given []int
	for _, value := range values {
		number, kind, ok := value.NumberAndKind()
		switch {
		case !ok:
			return engine.Errorf("%q is not a number with its kind", l.Quote(value)).WithHint(hint).At(l.At(value))
		case c.Grid.Cell(number) == nil:
			return engine.Errorf("the number %d is not on the card", number).At(l.At(value))
		case slices.Contains(given, number):
			return engine.Errorf("the number %d is given twice", number).At(l.At(value))
		}
		given = append(given, number)
		c.setKind(number, Kind(kind))
	}
	return nil
}

// setKind gives a kind to a number that is on the card, and reports whether it had another.
func (c *Card) setKind(number int, kind Kind) (changed bool) {
	cell := c.Grid.Cell(number)
	if cell.Kind == kind {
		return false
	}
	spell := func() string { return fmt.Sprintf("%d%c", number, kindSigns[cell.Kind]) }
	others := slices.DeleteFunc(strings.Split(c.WhatIfs.Kinds, ","), func(item string) bool { return item == "" || item == spell() })
	cell.Kind = kind
	c.WhatIfs.Kinds = strings.Join(append(others, spell()), ",")
	return true
}
