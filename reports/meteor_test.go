package reports

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

func TestPayoutGroupsKeepEveryPayoutOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		payouts := []enumerate.PayoutCount{{Payout: meteor.Multiple(random.IntN(2))}}
		for range random.IntN(40) {
			payouts = append(payouts, enumerate.PayoutCount{Payout: payouts[len(payouts)-1].Payout + 1<<random.IntN(24)})
		}
		if groups := payoutGroups(payouts); !slices.Equal(slices.Concat(groups...), payouts) || len(groups) > 22 {
			t.Fatalf("%v became %v", payouts, groups)
		}
	}
}

// Before a batch of two, a reach is a number that opens a chest beside every other ball.
func TestReachHoldsWhateverFallsWithIt(t *testing.T) {
	card, err := meteor.Example("standard")
	if err != nil {
		t.Fatal(err)
	}
	game, _ := meteor.NewGame(card, engine.Batches{3, 2, 2})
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
	if got := reachOf(game); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
