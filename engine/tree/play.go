package tree

import (
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// live is how many floors can be hit: the player's, and those above it.
const live = 3

// An Outcome is how a game ended.
type Outcome struct {
	Floor      int
	Multiplier int
	Apples     [Top + 1]bool // by floor: whether an apple there would have been won
}

// A floor's first number holds its apple, its first few hold its odds-ups, and its last its jump.
type floor struct {
	numbers []int
	longest int // the floors that its best hit is worth
}

// A climb is a game under way.
type climb struct {
	Game
	Outcome
	floors [Top + 1]floor
	drawn  []int
}

// Play is the plain engine. It plays a valid game, drawing its balls and its floors' numbers from random.
func (g Game) Play(random *rand.Rand) Outcome {
	c := climb{Game: g, Outcome: Outcome{Floor: 1, Multiplier: 1}}
	balls := engine.RandomDraw(random, engine.Balls)
	for _, batch := range []int{3, 2, 1, 1, 1} {
		if c.Floor == Top {
			break
		}
		c.reveal(random)
		for range batch {
			c.land(balls[len(c.drawn)])
		}
		for aim := c.Floor + c.floors[c.Floor].longest; c.Floor < min(aim, Top); {
			c.Floor++
			aim = max(aim, c.Floor+c.floors[c.Floor].longest)
		}
	}
	return c.Outcome
}

// A Run is the first of some games in a row, and the highest floor of them all.
type Run struct {
	Outcome
	Highest int
}

// PlayRun plays games until one is lost or they reach the floor goal, as the first game counts it.
func (g Game) PlayRun(random *rand.Rand, goal int) Run {
	first := g.Play(random)
	highest := first.Floor
	for last := first.Floor; last >= Winning && highest < goal; highest += last - 1 {
		last = g.Play(random).Floor
	}
	return Run{first, highest}
}

func (c *climb) inView() []floor { return c.floors[c.Floor:min(c.Floor+live, Top+1)] }

// reveal gives numbers to the floors that have come into view.
func (c *climb) reveal(random *rand.Rand) {
	view, taken := c.inView(), slices.Clone(c.drawn)
	for i := range view {
		taken = append(taken, view[i].numbers...)
		for len(view[i].numbers) < c.Numbers(c.Floor+i) {
			if number := 1 + random.IntN(engine.Pockets); !slices.Contains(taken, number) {
				view[i].numbers, taken = append(view[i].numbers, number), append(taken, number)
			}
		}
	}
}

func (c *climb) land(ball int) {
	c.drawn = append(c.drawn, ball)
	view := c.inView()
	for i := range view {
		f, level := &view[i], c.Floor+i
		at := slices.Index(f.numbers, ball)
		if at < 0 {
			continue
		}
		f.longest = max(f.longest, 1)
		if at == len(f.numbers)-1 && level <= len(c.Jumps) {
			f.longest = c.Jumps[level-1]
		}
		if ups := c.OddsUpsOn(level); at < len(ups) {
			c.Multiplier += ups[at] - 1
		}
		c.Apples[level] = c.Apples[level] || at == 0
	}
}
