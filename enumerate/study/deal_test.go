package study

import (
	"context"
	"errors"
	"math/big"
	"reflect"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

func dealAll(ctx context.Context, d Dealing, threads int) (cards []DealtCard, err error) {
	err = d.Run(ctx, enumerate.Options{Threads: threads}, func(dealt DealtCard) error {
		cards = append(cards, dealt)
		return nil
	})
	return cards, err
}

func TestALargerCountOnlyAddsCards(t *testing.T) {
	t.Parallel()
	two, _ := dealAll(t.Context(), Dealing{Deal: meteor.StandardDeal(), Count: 2, Seed: 1}, 1)
	three, err := dealAll(t.Context(), Dealing{Deal: meteor.StandardDeal(), Count: 3, Seed: 1}, 2)
	if err != nil || len(three) != 3 || !reflect.DeepEqual(two, three[:2]) || two[0].Card.Grid == two[1].Card.Grid {
		t.Errorf("got %v and %v, %v", two, three, err)
	}
}

func TestDealingToATarget(t *testing.T) {
	t.Parallel()
	// Cards of armed bombs lose their numbers early, so they are solved quickest.
	d := Dealing{Deal: meteor.StandardDeal(), Count: 3, Seed: 1, Target: big.NewRat(2, 1), Tolerance: big.NewRat(1, 10)}
	d.Deal.Armed, d.Deal.Mix = big.NewRat(1, 1), [3]int{1, 0, 0}
	cards, err := dealAll(t.Context(), d, 0)
	if err != nil || len(cards) != 3 {
		t.Fatalf("got %d cards, %v", len(cards), err)
	}
	for _, dealt := range cards {
		odds := dealt.Odds
		if rate := odds.PayoutRate.Value(); rate < 1.9 || rate > 2.1 || odds.PayoutRate.Fraction() == nil || !reflect.DeepEqual(*odds.Game.Card(), dealt.Card) {
			t.Errorf("got the rate %v for\n%v", rate, dealt.Card)
		}
	}
	if again, err := dealAll(t.Context(), d, 1); err != nil || !reflect.DeepEqual(again, cards) {
		t.Errorf("one thread gives other cards, %v", err)
	}
}

func TestATargetOutOfReach(t *testing.T) {
	t.Parallel()
	d := Dealing{Deal: meteor.StandardDeal(), Count: 1, Seed: 1, Target: big.NewRat(10, 1), Tolerance: big.NewRat(1, 100), Say: engine.Message.String}
	dealer, _ := meteor.NewDealer(d.Deal)
	search := targetSearch{Dealing: d, dealer: dealer, maxTried: 5, lastScreening: firstScreening}
	_, err := search.next(t.Context())
	if gaveUp, ok := errors.AsType[*outOfReachError](err); !ok || gaveUp.tried != 5 || gaveUp.nearest < 0.3 || gaveUp.nearest > 3 {
		t.Errorf("got %v", err)
	}
}

func TestDealingStops(t *testing.T) {
	t.Parallel()
	d := Dealing{Deal: meteor.StandardDeal(), Count: 5}
	full := errors.New("the disk is full")
	if err := d.Run(t.Context(), enumerate.Options{}, func(DealtCard) error { return full }); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	kept := 0
	err := d.Run(ctx, enumerate.Options{}, func(DealtCard) error {
		if kept++; kept == 2 {
			cancel()
		}
		return nil
	})
	if kept != 2 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %d cards, %v", kept, err)
	}
}
