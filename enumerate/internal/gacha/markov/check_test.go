package markov_test

import (
	"math/rand/v2"
	"testing"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/gacha/markov"
)

func TestCheckAgreesOnMixesOfTheGachaRules(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 8))
	for seed := range uint64(100) {
		question := enumerate.GachaQuestion{Game: markov.RandomGame(random), Within: new(random.Int64N(12)), Percentiles: []float64{10, 50, 97.5}}
		check, err := enumerate.CrossCheck(t.Context(), question, enumerate.Sampling{Trials: 10_000, Seed: seed}, enumerate.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if far := check.Disagreements(); len(far) > 0 {
			t.Errorf("%+v: %+v", question, far)
		}
	}
}
