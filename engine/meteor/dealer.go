package meteor

import (
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// A Dealer makes the cards of a [Deal]. It is safe for concurrent use.
//
// It works in integers and calls only Uint64 of its source, so a seed gives the
// same cards on every platform. Users keep seeds: the order of the rolls is fixed.
type Dealer struct {
	palette  []Colour
	allowed  [Armed][Armed][colourSlots]Colour // by the colours to the left and below
	armed    uint64                            // the chance, out of 2³²
	mix      [3]int
	bias     Bias
	patterns []Chests
}

// colourSlots is a multiple of every number of colours that a neighbour can leave.
const colourSlots = 12

// NewDealer returns the dealer of a deal, and refuses one that is out of range.
func NewDealer(deal Deal) (*Dealer, error) {
	if err := deal.fault(); err != nil {
		return nil, err
	}
	armed := new(big.Int).Lsh(deal.Armed.Num(), 32)
	d := &Dealer{
		palette:  []Colour{Red, Yellow, Blue, Green, Pink}[:deal.Colours],
		armed:    armed.Quo(armed, deal.Armed.Denom()).Uint64(),
		mix:      deal.Mix,
		bias:     deal.Bias,
		patterns: []Chests{deal.Chests},
	}
	if deal.Chests.Len() == 0 {
		d.patterns = standardPatterns()
	}
	for left := range Armed {
		for below := range Armed {
			colours := slices.DeleteFunc(slices.Clone(d.palette), func(c Colour) bool { return c == left || c == below })
			for i := range colourSlots {
				d.allowed[left][below][i] = colours[i%len(colours)]
			}
		}
	}
	return d, nil
}

// Patterns returns the chests that the dealer's cards have, all equally likely.
func (d *Dealer) Patterns() []Chests { return slices.Clone(d.patterns) }

// Card deals a card, with the standard pay and rules and no title.
func (d *Dealer) Card(random *rand.Rand) Card {
	first := dice(random.Uint64())
	card := Card{Chests: d.patterns[first.roll(len(d.patterns))], Pay: standardPay}
	d.colour(&card.Grid, d.palette[first.roll(len(d.palette))], random)
	d.number(&card.Grid, random)
	return card
}

// colour fills the grid from its bottom left corner.
func (d *Dealer) colour(grid *Grid, corner Colour, random *rand.Rand) {
	var column [Rows]Colour // the one to the left, until it is overwritten
	for x := range Columns {
		rolls, below := dice(random.Uint64()), Empty
		for y := range Rows {
			if below = d.allowed[column[y]][below][rolls.roll(colourSlots)]; x+y == 0 {
				below = corner
			}
			column[y], grid[x][y].Colour = below, below
		}
	}
}

func (d *Dealer) number(grid *Grid, random *rand.Rand) {
	var free [Columns * Rows]uint8
	for i := range free {
		free[i] = uint8(i)
	}
	for placed := 0; placed < engine.Pockets; {
		rolls := dice(random.Uint64())
		pick := placed + rolls.roll(len(free)-placed)
		x, y := free[pick]/Rows, free[pick]%Rows
		if d.bias != Unbiased && rolls.roll(topWeight) >= d.bias.weight(int(y)) {
			continue
		}
		free[pick] = free[placed]
		placed++
		grid[x][y].Number = uint8(placed)
		d.reveal(&grid[x][y], rolls)
	}
}

// reveal gives a numbered cell its kind, and may arm it.
func (d *Dealer) reveal(cell *Cell, rolls dice) {
	kind := rolls.roll(d.mix[0] + d.mix[1] + d.mix[2])
	cell.Kind = Bomb + oneIfAtLeast(kind, d.mix[0]) + oneIfAtLeast(kind, d.mix[0]+d.mix[1])
	if uint64(rolls)>>32 < d.armed {
		cell.Colour = Armed
	}
}

// oneIfAtLeast compiles without a branch, which a random kind would mispredict.
func oneIfAtLeast(roll, bound int) Kind {
	if roll >= bound {
		return 1
	}
	return 0
}

const topWeight = 12

// weight runs from 4 at one end of a column to 12 at the other.
func (b Bias) weight(y int) int {
	if b == Bottom {
		return topWeight - y
	}
	return topWeight - (Rows - 1 - y)
}

// dice is a random fraction of 1, whose leading digits in any base make several
// rolls. While the rolls use under 33 of its 64 bits, no outcome's chance is off
// by one part in a billion.
type dice uint64

func (d *dice) roll(sides int) int {
	roll, rest := bits.Mul64(uint64(*d), uint64(sides))
	*d = dice(rest)
	return int(roll)
}

// standardPatterns lists the ways to merge one border, then those to merge two.
func standardPatterns() (patterns []Chests) {
	for border := 1; border < Columns; border++ {
		patterns = append(patterns, mergedChests(border))
	}
	for first := 1; first < Columns; first++ {
		for second := first + 1; second < Columns; second++ {
			patterns = append(patterns, mergedChests(first, second))
		}
	}
	return patterns
}
