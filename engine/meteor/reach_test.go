package meteor

import (
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
)

// Before a batch of two, a reach is a number that opens a chest beside every other ball.
func TestReachHoldsWhateverFallsWithIt(t *testing.T) {
	card, err := Example("standard")
	if err != nil {
		t.Fatal(err)
	}
	game, _ := NewGame(card, engine.Batches{3, 2, 2})
	if game, err = game.Draw(15, 12, 18, 16, 8); err != nil {
		t.Fatal(err)
	}
	var want []int
	for ball := 1; ball <= engine.Pockets; ball++ {
		opening := 0
		for other := 1; other <= engine.Pockets; other++ {
			if after, err := game.Draw(ball, other); err == nil && after.Outcome().Open != game.Outcome().Open {
				opening++
			}
		}
		if opening == engine.Pockets-6 {
			want = append(want, ball)
		}
	}
	if got := game.Reach(); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestReachCountsTheBallsThatHaveLanded(t *testing.T) {
	card, _ := Example("standard")
	game, _ := NewGame(card, nil)
	game, err := game.Draw(8, 10, 4, 13)
	if got, want := game.Reach(), []int{15, 19, 24, 25}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}
