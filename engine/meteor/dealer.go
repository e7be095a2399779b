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
	allowed  [8][16]uint64 // by the colour to the left and a roll, and then a byte for each colour below
	armed    uint64        // the chance, out of 2³²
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
				d.allowed[left][i] |= uint64(colours[i%len(colours)]) << (8 * below)
			}
		}
	}
	return d, nil
}

// Patterns returns the chests that the dealer's cards have, all equally likely.
func (d *Dealer) Patterns() []Chests { return slices.Clone(d.patterns) }

// Card deals a card, with the standard pay and rules and no title.
func (d *Dealer) Card(random *rand.Rand) Card {
	var places [Columns * Rows]uint8
	board, chests := d.deal(random, &places)
	card := Card{Chests: chests, Pay: standardPay}
	for bit := range Columns * Rows {
		at := func(plane uint64) uint8 { return uint8(plane >> bit & 1) }
		card.Grid[bit/Rows][bit%Rows] = Cell{Colour: Colour(at(board.A) | at(board.B)<<1 | at(board.C)<<2), Kind: Kind(at(board.K0) | at(board.K1)<<1)}
	}
	for i, bit := range places[:engine.Pockets] {
		card.Grid[bit/Rows][bit%Rows].Number = uint8(i + 1)
	}
	return card
}

// Board deals the same as Card, packed, and is several times as quick.
func (d *Dealer) Board(random *rand.Rand) (Board, Chests) {
	return d.deal(random, new([Columns * Rows]uint8))
}

// deal also lists in places the bit of each number, from 1 on.
func (d *Dealer) deal(random *rand.Rand, places *[Columns * Rows]uint8) (Board, Chests) {
	first := dice(random.Uint64())
	chests := d.patterns[first.roll(len(d.patterns))]
	board := d.colour(d.palette[first.roll(len(d.palette))], random)
	*places = everyBit
	for placed := 0; placed < engine.Pockets; {
		rolls := dice(random.Uint64())
		pick := placed + rolls.roll(len(places)-placed)
		bit := places[pick]
		if d.bias != Unbiased && rolls.roll(topWeight) >= d.bias.weight(int(bit%Rows)) {
			continue
		}
		places[pick], places[placed] = places[placed], bit
		placed++
		kind, armed := d.reveal(rolls)
		cell := uint64(1) << (bit % 64)
		board.K0, board.K1 = board.K0|cell*uint64(kind&1), board.K1|cell*uint64(kind>>1)
		if armed {
			board.A, board.B, board.C = board.A&^cell, board.B|cell, board.C|cell
		}
	}
	return board, chests
}

var everyBit = func() (bits [Columns * Rows]uint8) {
	for i := range bits {
		bits[i] = uint8(i)
	}
	return bits
}()

// colour fills a board from its bottom left corner.
func (d *Dealer) colour(corner Colour, random *rand.Rand) (board Board) {
	// Three copies of a colour, a byte apart, put each of its bits at the foot of a field of a column's height.
	const copies, feet, field = 0x010101, 0x040201, 1<<Rows - 1
	var left [Rows]uint64
	for x := range Columns {
		rolls := dice(random.Uint64())
		var below, fields uint64
		for y := range Rows {
			if below = d.allowed[left[y]%8][rolls.roll(colourSlots)%16] >> (8 * below % 64) % 8; x+y == 0 {
				below = uint64(corner)
			}
			left[y], fields = below, fields>>1|below*copies&feet<<(Rows-1)
		}
		board.A |= fields & field << (Rows * x)
		board.B |= fields >> Rows & field << (Rows * x)
		board.C |= fields >> (2 * Rows) << (Rows * x)
	}
	return board
}

// reveal returns the kind of a number, and whether it starts armed.
func (d *Dealer) reveal(rolls dice) (kind Kind, armed bool) {
	roll := rolls.roll(d.mix[0] + d.mix[1] + d.mix[2])
	return Bomb + oneIfAtLeast(roll, d.mix[0]) + oneIfAtLeast(roll, d.mix[0]+d.mix[1]), uint64(rolls)>>32 < d.armed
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
