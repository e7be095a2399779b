package cli

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
)

// A flagValue is a flag that is read by a parser of typed text. Its errors come
// out with the flag's name. Declare one like this, with the value's name in backquotes:
//
//	cmd.Flags().Var(typed(&batches, engine.ParseBatches), "batches", a.say("draw in `BATCHES`"))
type flagValue struct {
	set     func(text string) error
	text    string   // the default until the flag is given
	choices []string // for completion
}

func (v *flagValue) String() string { return v.text }
func (v *flagValue) Type() string   { return "VALUE" }

func (v *flagValue) Set(text string) error {
	v.text = text
	return v.set(text)
}

// shown sets the default that help shows.
func (v *flagValue) shown(text string) *flagValue {
	v.text = text
	return v
}

// typed is a flag that parse reads into target.
func typed[T any](target *T, parse func(text string) (T, error)) *flagValue {
	return &flagValue{set: func(text string) (err error) {
		*target, err = parse(text)
		return err
	}}
}

// whole is a flag for a whole number from low to high. What target holds is its
// default, which help shows unless it is 0.
func whole[N ~int | ~int64 | ~uint64](target *N, low, high N) *flagValue {
	v := typed(target, func(text string) (N, error) { return parseWhole(text, low, high) })
	if *target != 0 {
		v.text = fmt.Sprint(*target)
	}
	return v
}

// choice is a flag for one of a few words. What target holds is its default.
func choice[W ~string](target *W, words ...W) *flagValue {
	choices := make([]string, len(words))
	for i, word := range words {
		choices[i] = string(word)
	}
	v := typed(target, func(text string) (W, error) {
		if word := W(fold(text)); slices.Contains(words, word) {
			return word, nil
		}
		return "", engine.Refuse(engine.Unreadable, "this is not one of the choices").
			At(all(text)).Mend("choose from %s", strings.Join(choices, ", "))
	})
	v.text, v.choices = string(*target), choices
	return v
}

// seedFlag adds --seed. The function that it returns gives the seed, and picks
// and prints one if the flag is absent; call it only when chance is needed.
func (a *app) seedFlag(cmd *cobra.Command) func() uint64 {
	var seed uint64
	cmd.Flags().Var(whole(&seed, 0, math.MaxUint64), "seed", a.say("start the random numbers from `S` (default: picked and printed)"))
	picked := false
	return func() uint64 {
		if !picked && !cmd.Flags().Changed("seed") {
			seed, picked = rand.Uint64N(1_000_000_000), true // short enough to type again
			// Even --quiet prints it, as the run could not be repeated without it.
			a.progress.interject(func() { fmt.Fprintln(a.stderr, a.say("To repeat this run, add --seed %d", seed)) })
		}
		return seed
	}
}

// samplingFlags adds --trials, with a default, and --seed. The function that it
// returns gives both, as that of seedFlag does.
func (a *app) samplingFlags(cmd *cobra.Command, trials int64) func() enumerate.Sampling {
	cmd.Flags().Var(whole(&trials, 1, enumerate.MaxTrials), "trials", a.say("play `N` random games"))
	seed := a.seedFlag(cmd)
	return func() enumerate.Sampling { return enumerate.Sampling{Trials: trials, Seed: seed()} }
}
