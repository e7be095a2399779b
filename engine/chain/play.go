package chain

import (
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// plainChain is the longest chain that gives no odds-up. Each link beyond it gives one.
const plainChain = 4

// An Outcome is how a game ended. Columns are counted from the left.
type Outcome struct {
	Won     [Columns]bool // the column is empty
	OddsUps [Columns]int  // those that raised the column's multiplier
	Chain   int           // the longest
	Clear   bool          // the board is empty

	Base   meteor.Multiple // the payout without odds-ups
	Payout meteor.Multiple
}

// Play plays a game with the plain engine, and takes the bombs' colours and the odds-ups'
// columns from random. The card must be valid, and balls a whole draw for batches.
func (c *Card) Play(batches engine.Batches, balls []int, random *rand.Rand) Outcome {
	g := game{card: c, random: random, board: boardOf(&c.Grid), edge: (Columns - 1) * random.IntN(2)}
	for _, size := range batches {
		g.playBatch(balls[:size])
		balls = balls[size:]
	}
	return g.settle()
}

// A game adds chance and pay to the moves of a board.
type game struct {
	card    *Card
	random  *rand.Rand
	board   board
	edge    int // the column of every odds-up but the first
	oddsUps int // given so far, even to a column that was won
	outcome Outcome
}

func (g *game) playBatch(balls []int) {
	wonBefore := g.board.emptyColumns()
	chain := g.board.play(balls, g.blast)
	g.outcome.Chain = max(g.outcome.Chain, chain)
	for range chain - plainChain {
		x := g.edge
		if g.oddsUps++; g.oddsUps == 1 {
			x = 1 + g.random.IntN(Columns-2)
		}
		if !wonBefore[x] {
			g.outcome.OddsUps[x]++
		}
	}
}

// blast picks the colour of a bomb that fires, and returns its shape. A real bomb has its
// colour from when it lands, but nothing depends on that until now, so the odds are the same.
func (g *game) blast() []offset { return g.card.shapes[g.card.bombs.pick(g.random)].offsets() }

func (g *game) settle() Outcome {
	o := g.outcome
	o.Won, o.Clear = g.board.emptyColumns(), true
	for x, won := range o.Won {
		if o.Clear = o.Clear && won; won {
			o.Base += g.card.odds[x]
			o.Payout += g.card.odds[x] * meteor.Multiple(1+o.OddsUps[x])
		}
	}
	if o.Clear {
		o.Base += g.card.allClear
		o.Payout += g.card.allClear
	}
	return o
}
