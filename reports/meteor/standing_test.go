package meteor

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
)

var update = flag.Bool("update", false, "sample dealt_rates.txt anew, which takes about a minute")

// sampleDealt returns the rate of every stride-th card of lotta deal --seed 1, each
// as lotta simulate meteor gives it with the card's number as its seed.
func sampleDealt(t *testing.T, cards, stride int) (rates []int) {
	t.Helper()
	number := 0
	dealing := study.Dealing{Deal: meteor.StandardDeal(), Count: cards, Seed: 1}
	err := dealing.Run(t.Context(), enumerate.Options{}, func(dealt study.DealtCard) error {
		if number++; number%stride != 0 {
			return nil
		}
		game, err := meteor.NewGame(dealt.Card, nil)
		if err != nil {
			return err
		}
		sample, err := enumerate.Simulate(t.Context(), enumerate.MeteorQuestion{Game: game}, enumerate.Sampling{Trials: dealtTrials, Seed: uint64(number)}, enumerate.Options{})
		if err == nil {
			rates = append(rates, basisPoints(sample.(*enumerate.MeteorOdds).PayoutRate))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return rates
}

func TestDealtRates(t *testing.T) {
	const cards, stride = 2000, 500
	if *update {
		var file strings.Builder
		for line := range slices.Chunk(sampleDealt(t, cards, 1), 20) {
			fmt.Fprintln(&file, strings.Trim(fmt.Sprint(line), "[]"))
		}
		if err := os.WriteFile("dealt_rates.txt", []byte(file.String()), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	if len(dealtRates()) != cards {
		t.Fatalf("there are %d rates; want %d", len(dealtRates()), cards)
	}
	sum := 0
	for _, rate := range dealtRates() {
		sum += rate
	}
	if mean := (sum/cards + 50) / 100; mean != 55 {
		t.Errorf("the deals pay %d%%, and reports say 55%%", mean)
	}
	for i, rate := range sampleDealt(t, cards, stride) {
		if number := (i + 1) * stride; dealtRates()[number-1] != rate {
			t.Errorf("card %d is listed at %d, and samples at %d", number, dealtRates()[number-1], rate)
		}
	}
}
