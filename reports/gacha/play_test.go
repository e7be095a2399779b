package gacha

import (
	"math/big"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/render"
)

func TestAStreamedRunIsLaidOutLikeAnyJSON(t *testing.T) {
	for _, owned := range []int{0, 3} {
		question := enumerate.GachaQuestion{Game: gacha.Game{Rates: []*big.Rat{big.NewRat(1, 9)}, Copies: 3, Owned: []int{owned}}}
		run, err := question.Play(t.Context(), 1, enumerate.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var streamed strings.Builder
		if err := Play(run).Write(&streamed, reports.Style{Format: reports.JSON}); err != nil {
			t.Fatal(err)
		}
		if whole, err := Play(run).MarshalJSON(); err != nil || streamed.String() != render.JSON(whole) {
			t.Errorf("got %s, want %s, %v", &streamed, render.JSON(whole), err)
		}
	}
}
