package meteor

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// Chests say how a card's columns are divided among its chests, which are counted
// from the left and from 0. They compare with ==. The zero value has no chests.
type Chests struct {
	count  uint8
	starts [Columns + 1]uint8 // each chest's first column, and then Columns
}

const chestsHint = "give each chest's width from the left, like 2 1 1 1 2"

// NewChests returns chests of some widths, from the left. It refuses widths that do not sum to [Columns].
func NewChests(widths ...int) (Chests, error) {
	if err := widthsFault(widths); err != nil {
		return Chests{}, err
	}
	return chestsOf(widths), nil
}

// SeparateChests returns one chest for each column.
func SeparateChests() Chests { return mergedChests() }

// mergedChests returns the chests without some borders. Border 1 is to the right of column 1.
func mergedChests(borders ...int) (c Chests) {
	for border := 1; border <= Columns; border++ {
		if !slices.Contains(borders, border) {
			c.count++
			c.starts[c.count] = uint8(border)
		}
	}
	return c
}

func chestsOf(widths []int) Chests {
	c := Chests{count: uint8(len(widths))}
	for i, width := range widths {
		c.starts[i+1] = c.starts[i] + uint8(width)
	}
	return c
}

func widthsFault(widths []int) *engine.Error {
	columns := 0
	for i, width := range widths {
		if width < 1 || width > Columns {
			return engine.Errorf("chest %d is %d columns wide", i+1, width).WithHint(chestsHint)
		}
		columns += width
	}
	if columns != Columns {
		return engine.Errorf("the chests' widths sum to %d, not %d", columns, Columns).WithHint(chestsHint)
	}
	return nil
}

// Len returns the number of chests.
func (c Chests) Len() int { return int(c.count) }

// Span returns the first column of a chest, and the column after its last.
func (c Chests) Span(chest int) (from, to int) { return int(c.starts[chest]), int(c.starts[chest+1]) }

// Width returns the number of columns above a chest.
func (c Chests) Width(chest int) int { return int(c.starts[chest+1] - c.starts[chest]) }

// Widths returns the widths of all the chests.
func (c Chests) Widths() (widths []int) {
	for chest := range c.Len() {
		widths = append(widths, c.Width(chest))
	}
	return widths
}

// Mirrored returns the chests from right to left.
func (c Chests) Mirrored() Chests {
	mirrored := c
	for i := range c.count {
		mirrored.starts[i] = Columns - c.starts[c.count-i]
	}
	return mirrored
}

// String returns the widths as a card file spells them, such as "2 1 1 1 2".
func (c Chests) String() string { return cardfile.Join(c.Widths(), " ") }

// under returns the chest that stands under a column.
func (c Chests) under(column int) int {
	chest := 0
	for column >= int(c.starts[chest+1]) {
		chest++
	}
	return chest
}
