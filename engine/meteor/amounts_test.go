package meteor_test

import (
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

func TestCommasInPay(t *testing.T) {
	for value, want := range map[string][2]meteor.Multiple{
		"1,000 25 4":      {1000, 25},
		"1,000,25,4":      {1000, 25},
		`"1,000",2,500,4`: {1000, 2500},
		"1,000× 25× 4":    {1000, 25},
		"50,100,4":        {50, 100},
		"50, 100, 4":      {50, 100},
		"50,25 4":         {50, 25},
	} {
		card := standard(t)
		if err := card.Set("all-clear", value); err != nil || card.Pay.ClearBase != want[0]*meteor.Bet || card.Pay.ClearStep != want[1]*meteor.Bet || card.Pay.ClearChain != 4 {
			t.Errorf("%q gives %+v, %v", value, card.Pay, err)
		}
	}
}
