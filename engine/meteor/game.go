package meteor

import (
	"iter"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// MaxCards is the most cards that a machine plays on one draw.
const MaxCards = 10

// A Game is a card at some point of its draw, played by the plain engine.
// It is a value: [Game.Draw] returns a new game and leaves the old one as it was.
type Game struct {
	card    *Card
	batches engine.Batches
	balls   [engine.MaxBalls]int
	drawn   int // balls out of the wheel
	acted   int // of those, the balls whose batch is complete
	turn    int // complete batches
	grid    Grid
	outcome Outcome
}

// NewGame starts a game on a card. Nil batches mean the real game's 3+2+1+1+1.
// It refuses a card or batches that the rules do not allow.
func NewGame(card Card, batches engine.Batches) (Game, error) {
	if batches == nil {
		batches = engine.Batches{3, 2, 1, 1, 1}
	}
	if err := card.Validate(); err != nil {
		return Game{}, err
	}
	if err := batches.Validate(); err != nil {
		return Game{}, err
	}
	g := Game{card: &card, batches: slices.Clone(batches), grid: card.Grid}
	g.outcome.open(&g.grid, card.Chests)
	return g, nil
}

// Card returns a copy of the card as it was dealt.
func (g Game) Card() *Card { return new(*g.card) }

// Batches returns all the game's batches, played or not.
func (g Game) Batches() engine.Batches { return slices.Clone(g.batches) }

// Balls returns the balls drawn so far, in order.
func (g Game) Balls() []int { return slices.Clone(g.balls[:g.drawn]) }

// Grid returns the board after the last complete batch.
func (g Game) Grid() Grid { return g.grid }

// Outcome returns the chests, meteor hits and longest chain after the last complete batch.
func (g Game) Outcome() Outcome { return g.outcome }

// Payout returns what the game has won so far, which is all that it pays once it is over.
func (g Game) Payout() Multiple { return g.card.Payout(g.outcome) }

// Due returns how many more balls complete the current batch, or 0 when the game is over.
func (g Game) Due() int {
	if g.turn == len(g.batches) {
		return 0
	}
	return g.acted + g.batches[g.turn] - g.drawn
}

// Draw returns the game after some more balls. Those that do not complete a
// batch have landed, and act when it is complete. It refuses a repeated ball,
// a ball off the wheel, and a ball after the last.
func (g Game) Draw(balls ...int) (Game, error) {
	for _, ball := range balls {
		if err := g.land(ball); err != nil {
			return Game{}, err
		}
		if g.Due() == 0 {
			g.act(nil)
		}
	}
	return g, nil
}

// Next yields the game after each ball that may come next, from the least.
func (g Game) Next() iter.Seq[Game] {
	return func(yield func(Game) bool) {
		for ball := 1; ball <= engine.Pockets; ball++ {
			if after, err := g.Draw(ball); err == nil && !yield(after) {
				return
			}
		}
	}
}

// A Step is one batch as it was played.
type Step struct {
	Balls  []int
	Chain  int     // 0 when no ball was on the board
	Frames []Frame // what happened, in order
	After  Game
}

// Steps plays the game's complete batches again and returns what each did.
func (g Game) Steps() []Step {
	replay := Game{card: g.card, batches: g.batches, balls: g.balls, grid: g.card.Grid}
	replay.outcome.open(&replay.grid, g.card.Chests)
	steps := make([]Step, g.turn)
	for i := range steps {
		step := &steps[i]
		replay.drawn += g.batches[i]
		step.Balls = slices.Clone(g.balls[replay.acted:replay.drawn])
		step.Chain = replay.act(&step.Frames)
		step.After = replay
	}
	return steps
}

func (g *Game) land(ball int) error {
	switch {
	case ball < 1 || ball > engine.Pockets:
		return engine.Errorf("ball %d is not on the wheel", ball).
			WithHint("the pockets are 1 to %d", engine.Pockets)
	case slices.Contains(g.balls[:g.drawn], ball):
		return engine.Errorf("ball %d is drawn twice", ball).
			WithHint("a pocket takes one ball in a game")
	case g.Due() == 0:
		return engine.Errorf("ball %d is one too many", ball).
			WithHint("the batches %s end with ball number %d", g.batches.String(), g.drawn)
	}
	g.balls[g.drawn] = ball
	g.drawn++
	return nil
}

// act plays the balls that have landed, and returns the batch's chain.
func (g *Game) act(frames *[]Frame) int {
	b := batch{card: g.card, grid: g.grid, outcome: g.outcome, frames: frames}
	chain := b.play(g.balls[g.acted:g.drawn])
	g.grid, g.outcome = b.grid, b.outcome
	g.acted = g.drawn
	g.turn++
	return chain
}
