package meteor

// A Card is everything that is settled before the first ball. Start from a
// parsed or dealt card, or from [NewCard]. It is a value: a copy shares nothing
// with its original.
type Card struct {
	Title   string
	Grid    Grid
	Chests  Chests
	Pay     Pay
	Rules   Rules
	Record  Record
	WhatIfs WhatIfs
}

// WhatIfs record, for reports to name, what was made of a card's own chests and kinds. [Card.Set] keeps
// Kinds; Chests is for its caller to set. Other changes need no record, as [Card.Changes] finds them.
type WhatIfs struct {
	Chests string `json:"chests,omitempty"`
	Kinds  string `json:"kinds,omitempty"`
}

// NewCard returns a card with the standard pay and rules.
func NewCard(grid Grid, chests Chests) Card {
	return Card{Grid: grid, Chests: chests, Pay: standardPay}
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
