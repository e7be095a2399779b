package meteor

// A Card is everything that is settled before the first ball. Start from a
// parsed or dealt card, or from [NewCard].
type Card struct {
	Title  string
	Grid   Grid
	Chests Chests
	Pay    Pay
	Rules  Rules
	Record Record
	// WhatIfs may record, for reports to name, what [Card.Set] has made of the card's own
	// "chests" and "kinds". Other changes need no record, as [Card.Changes] finds them.
	WhatIfs map[string]string
}

// NewCard returns a card with the standard pay and rules.
func NewCard(grid Grid, chests Chests) Card {
	return Card{Grid: grid, Chests: chests, Pay: standardPay}
}

// Chests lists the widths of the chests from the left. They sum to [Columns].
type Chests []int

// Span returns the first column of a chest, and the column after its last.
func (c Chests) Span(chest int) (from, to int) {
	for _, width := range c[:chest] {
		from += width
	}
	return from, from + c[chest]
}

// under returns the chest that stands under a column.
func (c Chests) under(column int) int {
	chest := 0
	for ; column >= c[chest]; chest++ {
		column -= c[chest]
	}
	return chest
}

// Rules holds the choices that published figures do not settle. The zero value
// is the reading that fits them best.
type Rules struct {
	Blast  Blast
	Flight Flight
}

// Blast is the shape that a bomb removes.
type Blast uint8

// The shapes of a blast.
const (
	Square Blast = iota // the 3×3 cells around the bomb
	Cross               // its four direct neighbours
)

// Flight is the path that a meteor takes.
type Flight uint8

// The paths of a meteor.
const (
	Down    Flight = iota // down its diagonal, as far as a wall
	Through               // its whole diagonal, upwards too
	Bounce                // down, turning at the walls
)
