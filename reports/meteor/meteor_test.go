package meteor

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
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

func TestTheLabelOfEveryExampleCardIsTranslated(t *testing.T) {
	for _, name := range meteor.Examples() {
		card, err := meteor.Example(name)
		if got := reports.Japanese.Say(title(&card)); err != nil || !strings.Contains(got, name+"（ランダム配置") {
			t.Errorf("%s is called %q (%v)", name, got, err)
		}
	}
}
