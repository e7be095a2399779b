package garden

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
)

// figures returns a new game's payout rate as a percentage, and its counts of one to four lines in sets of balls.
func figures(s *Solver) (percent float64, counts [4]int64) {
	tally := s.Count()
	for lines, multiplied := range tally.Multiplied {
		percent += float64(multiplied*s.game.PayFor(lines)) / float64(engine.Draws(engine.Pockets, engine.Balls))
	}
	for i := range counts {
		counts[i] = tally.Draws[i+1] / 720
	}
	return percent, counts
}

func TestTheEightCards(t *testing.T) {
	t.Parallel()
	for i, want := range []string{
		"64.5047 51.7772 [17998012 2582473 86287 369]", "67.2192 41.7086 [20708828 3129090 114860 641]",
		"68.8693 51.2846 [19113334 2918885 130313 742]", "73.1095 55.3810 [20181502 3193076 143474 968]",
		"84.5525 49.5076 [25670171 4049442 166363 974]", "80.5403 49.5108 [24373794 4062452 165408 1229]",
		"87.5333 53.2816 [26730478 4238518 202464 1654]", "97.5981 64.9237 [25218654 4525944 327414 2022]",
	} {
		best, counts := figures(New(garden.Game{Free: garden.Cards()[i]}))
		never, _ := figures(New(garden.Game{Free: garden.Cards()[i], NoTurn: true}))
		if got := fmt.Sprintf("%.4f %.4f %d", best, never, counts); got != want {
			t.Errorf("card %d: got %s, want %s", i+1, got, want)
		}
	}
}

// The published figures are those of medalgamefan.com, but for card 8's rate, which is 97.62 there.
func TestOneChangedCellGivesThePublishedFigures(t *testing.T) {
	t.Parallel()
	slipped := cardLines
	slipped[3] = setOf(1, 17, 18, 19, 20)
	for i, want := range []string{"64.54 369", "67.48 641", "69.11 851", "73.52 1364", "84.55 974", "86.29 2457", "87.94 1900", "97.627 2022"} {
		percent, counts := figures(newSolver(garden.Game{Free: garden.Cards()[i]}, slipped))
		if got := fmt.Sprintf("%.*f %d", 2+i/7, percent, counts[3]); got != want {
			t.Errorf("card %d: got %s, want %s", i+1, got, want)
		}
	}
}

func TestAdvice(t *testing.T) {
	t.Parallel()
	pays, best := New(garden.Game{Free: []int{3, 5, 9, 11}}).Advise([]int{1, 7, 8, 19, 25})
	for turn, halfBets := range []int64{2621, 662, 696, 773, 2564, 745, 696, 751} {
		if pays[turn] != 50*halfBets || best != 0 {
			t.Errorf("turn %d pays %d, and the best is %d", turn, pays[turn], best)
		}
	}
}

// bruteForce plays every ordered draw after hits with the plain engine, trying each turn.
func bruteForce(game garden.Game, hits []int, mayTurn bool) (tally Tally) {
	if len(hits) == engine.Balls {
		lines, multiplier := game.Score(hits)
		tally.Draws[lines], tally.Multiplied[lines] = 1, int64(multiplier)
		return tally
	}
	if mayTurn && len(hits) == garden.TurnAfter {
		var tallies []Tally
		for turn := range Turns {
			tallies = append(tallies, bruteForce(game, garden.Turned(hits, turn), false))
		}
		return slices.MaxFunc(tallies, func(a, b Tally) int { return slices.Compare(merit(game, a), merit(game, b)) })
	}
	for cell := 1; cell <= engine.Pockets; cell++ {
		if !slices.Contains(hits, cell) {
			next := bruteForce(game, append(hits, cell), mayTurn)
			for lines := range next.Draws {
				tally.Draws[lines] += next.Draws[lines]
				tally.Multiplied[lines] += next.Multiplied[lines]
			}
		}
	}
	return tally
}

// merit is the pay, and then the draws with four or more lines, three, two and one.
func merit(game garden.Game, tally Tally) []int64 {
	merit := make([]int64, 5)
	for lines := 1; lines <= Lines; lines++ {
		merit[0] += tally.Multiplied[lines] * game.PayFor(lines)
		merit[5-min(lines, 4)] += tally.Draws[lines]
	}
	return merit
}

func TestCountEqualsBruteForce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 40 {
		free := slices.DeleteFunc(engine.RandomDraw(random, 5), func(cell int) bool { return cell == 13 })
		game := garden.Game{Free: free[:4], Hit: engine.RandomDraw(random, []int{5, 5, 5, 6, 7, 8}[i%6]), NoTurn: i%7 == 6}
		switch {
		case i == 0 && !testing.Short():
			game.Hit = game.Hit[:4]
		case i == 1: // five lines can be made
			game.Free, game.Hit = []int{1, 5, 21, 25}, []int{13, 7, 9, 17, 19}
		case i%2 == 0: // many turns tie
			game.Pay = []int64{0, random.Int64N(2), 0, random.Int64N(9)}
		}
		want := bruteForce(game, game.Hit, !game.NoTurn)
		want.Unturned = merit(game, bruteForce(game, game.Hit, false))[0]
		if got := New(game).Count(); got != want {
			t.Errorf("%+v: got %v, want %v", game, got, want)
		}
	}
}

func BenchmarkCard(b *testing.B) {
	for b.Loop() {
		New(garden.Game{Free: garden.Cards()[7]}).Count()
	}
}
