package sunshine

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
)

// chances holds the chance of each board. Floats do, as nothing is subtracted.
type chances map[sunshine.Board]float64

func (c chances) afterGame(balls int) chances {
	after := chances{}
	var draw func(board sunshine.Board, chance float64, drawn []int)
	draw = func(board sunshine.Board, chance float64, drawn []int) {
		if len(drawn) == balls {
			after[board] += chance
			return
		}
		for pocket := 1; pocket <= engine.Pockets; pocket++ {
			if !slices.Contains(drawn, pocket) {
				moved := board
				moved.Move(pocket)
				draw(moved, chance/float64(engine.Pockets-len(drawn)), append(drawn, pocket))
			}
		}
	}
	for board, chance := range c {
		draw(board, chance, make([]int, 0, balls))
	}
	return after
}

func (c chances) afterOneMore() chances {
	after := chances{}
	for board, chance := range c {
		var empty []int
		for square, animas := range board.Layout {
			if animas == 0 {
				empty = append(empty, square)
			}
		}
		if len(empty) == 0 {
			after[board] += chance
		}
		for _, square := range empty {
			filled := board
			filled.Layout[square] = 1
			after[filled] += chance / float64(len(empty))
		}
	}
	return after
}

func bruteForce(p Problem, refill sunshine.Refill) []float64 {
	now := chances{{Layout: p.Layout}: 1}.afterGame(p.Balls)
	for range p.Games - 1 {
		refilled := chances{}
		for size := range slices.Max(p.Sizes) + 1 {
			weight, _ := refill.Chance(size).Float64()
			for board, chance := range now {
				if weight > 0 {
					refilled[board] += weight * chance
				}
			}
			now = now.afterOneMore()
		}
		now = refilled.afterGame(p.Balls)
	}
	totals := make([]float64, p.totals())
	for board, chance := range now {
		totals[board.Collected] += chance
	}
	return totals
}

func problem(t testing.TB, layout string, games, balls int, refill string) (Problem, sunshine.Refill) {
	t.Helper()
	l, layoutErr := sunshine.ParseLayout(layout)
	r, refillErr := sunshine.ParseRefill(refill)
	if err := errors.Join(layoutErr, refillErr); err != nil {
		t.Fatal(err)
	}
	return Problem{Layout: l, Games: games, Balls: balls, Sizes: r.Sizes()}, r
}

func TestAgainstBruteForce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		layout       string
		games, balls int
		refill       string
	}{
		{"0121012112102121", 1, 4, "2"},
		{"0121012112102121", 2, 2, "0:10%,2:60%,9:30%"},
		{"0121111112111110", 3, 1, "1:25%,3:50%,4:25%"}, // a refill falls short
		{"0200100000200010", 3, 1, "0:1/3,1:2/3"},
		{"2111211111111121", 3, 2, "1"},
	} {
		if testing.Short() && c.balls > 1 {
			continue
		}
		p, refill := problem(t, c.layout, c.games, c.balls, c.refill)
		tally, err := Count(t.Context(), p, Options{Threads: 2, Memory: 1 << 30})
		if err != nil {
			t.Fatal(c, err)
		}
		want := bruteForce(p, refill)
		for animas, chance := range tally.Chances(p, refill.Chance) {
			if got, _ := chance.Float64(); got < want[animas]*(1-1e-10) || got > want[animas]*(1+1e-10) {
				t.Errorf("%v: %d animas have the chance %v, want %v", c, animas, got, want[animas])
			}
		}
	}
}

func TestRealGameFitsTheWideCounts(t *testing.T) {
	t.Parallel()
	g, outcomes := newGame(engine.Balls), 0
	for landed := range g.paths {
		for _, ways := range g.paths[landed] {
			outcomes += int(min(ways, 1))
		}
	}
	if outcomes != 243_927 {
		t.Errorf("a game has %d outcomes", outcomes)
	}
	all := new(big.Int).Exp(new(big.Int).SetUint64(g.ways), big.NewInt(MaxGames), nil)
	if all.Mul(all, big.NewInt(refillWays*refillWays)); all.BitLen() > 128 {
		t.Errorf("%v ways overflow", all)
	}
}

func TestSpaceIsAsLargeAsForetold(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for added := range 3 {
		board := patternOf(sunshine.RandomLayout(random, sunshine.MaxDoubles-added))
		var s space
		s.list(board, added)
		if got, want := len(s.patterns), spaceSize(board, added); int64(got) != want {
			t.Errorf("%x with %d added has %d patterns, want %d", board, added, got, want)
		}
	}
}

func TestCountStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p, _ := problem(t, "0200100000200010", 3, 1, "1")
	var last float64
	_, err := Count(ctx, p, Options{Threads: 1, Progress: func(share float64) {
		if last = share; share > 0 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || last == 1 {
		t.Errorf("the count ended at %v with %v", last, err)
	}
}

func BenchmarkCount(b *testing.B) {
	for _, layout := range []string{"0121112101211211", "0220202202022020"} {
		p, _ := problem(b, layout, MaxGames, engine.Balls, sunshine.StandardRefill)
		b.Run(layout, func(b *testing.B) {
			for b.Loop() {
				if _, err := Count(b.Context(), p, Options{Threads: 1}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
