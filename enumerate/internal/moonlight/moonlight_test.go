package moonlight

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
)

// bruteForce plays every sequence of shots with the plain engine, and neither merges nor prunes.
func bruteForce(layout moonlight.Layout, rules moonlight.Rules) []uint64 {
	clearBy, arrows := make([]uint64, rules.Balls), layout.Arrows()
	var play func(grid moonlight.Grid, ball int, draws uint64)
	play = func(grid moonlight.Grid, ball int, draws uint64) {
		if ball > 0 && grid.Clear() {
			clearBy[ball-1] += draws * engine.Draws(engine.Pockets-ball, rules.Balls-ball)
		}
		if ball == rules.Balls {
			return
		}
		play(grid, ball+1, draws*uint64(engine.Pockets-ball-len(arrows)))
		for _, arrow := range arrows {
			after, _ := grid.Fire(arrow)
			play(after, ball+1, draws)
		}
	}
	for _, bomb := range rules.Bomb.Cases() {
		play(moonlight.NewGrid(bomb), 0, 1)
	}
	return clearBy
}

func TestWalkEqualsBruteForce(t *testing.T) {
	t.Parallel()
	random, walker := rand.New(rand.NewPCG(3, 4)), NewWalker()
	cases := []struct {
		arrows, balls int
		bomb          moonlight.Bomb
	}{
		{0, 10, moonlight.Anywhere}, {16, 1, moonlight.Anywhere}, {2, 10, moonlight.NoBomb}, {16, 4, moonlight.BombAt(2, 2)},
		{3, 9, moonlight.BombAt(1, 4)}, {5, 7, moonlight.BombAt(4, 1)}, {7, 5, moonlight.Anywhere}, {9, 6, moonlight.BombAt(3, 2)},
	}
	if testing.Short() {
		cases = cases[:4]
	}
	for _, c := range cases {
		var layout moonlight.Layout
		for arrow := 12; layout.Count() < c.arrows; arrow = 1 + random.IntN(moonlight.Arrows) {
			layout = layout.With(arrow) // arrow 12 can clear alone, so that there are clears to count
		}
		rules := moonlight.Rules{Bomb: c.bomb, Balls: c.balls}
		got, err := walker.Walk(layout, rules), walker.Err()
		if want := bruteForce(layout, rules); err != nil || !slices.Equal(got.ClearBy, want) {
			t.Errorf("%v, %+v: %v, %v; want %v", layout, rules, got.ClearBy, err, want)
		}
	}
}

func TestAllEqualsEachAlone(t *testing.T) {
	t.Parallel()
	random, walker := rand.New(rand.NewPCG(5, 6)), NewWalker()
	for _, rules := range []moonlight.Rules{
		{Bomb: moonlight.BombAt(2, 1), Balls: 4}, moonlight.Standard(), {Bomb: moonlight.NoBomb, Balls: 10},
	} {
		if testing.Short() && rules.Balls > 4 {
			continue
		}
		all, err := All(t.Context(), 2, rules)
		if err != nil {
			t.Fatal(err)
		}
		for range 300 {
			layout := moonlight.Layout(random.Uint32())
			if want, err := walker.Walk(layout, rules), walker.Err(); err != nil || all.Clears[layout] != want.Clears() || all.Games != want.Games {
				t.Fatalf("%v, %+v: %d of %d, want %v, %v", layout, rules, all.Clears[layout], all.Games, want, err)
			}
		}
	}
}

func BenchmarkWalk(b *testing.B) {
	walker := NewWalker()
	for b.Loop() {
		walker.Walk(moonlight.All, moonlight.Standard())
	}
}

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		if _, err := All(b.Context(), runtime.GOMAXPROCS(0), moonlight.Standard()); err != nil {
			b.Fatal(err)
		}
	}
}
