package cli

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
)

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
			a.progress.Interject(func() { fmt.Fprintln(a.stderr, a.say("To repeat this run, add --seed %d", seed)) })
		}
		return seed
	}
}

// samplingFlags adds --seed, and --trials with a default unless ownHelp says how the command
// picks its own. The function that it returns gives both, as that of seedFlag does.
func (a *app) samplingFlags(cmd *cobra.Command, ownHelp engine.Message, trials int64) func() enumerate.Sampling {
	help := engine.Say("play `N` random games")
	if ownHelp.Format != "" {
		help, trials = ownHelp, 0
	}
	cmd.Flags().Var(whole(&trials, 1, enumerate.MaxTrials), "trials", a.language.Say(help))
	seed := a.seedFlag(cmd)
	return func() enumerate.Sampling { return enumerate.Sampling{Trials: trials, Seed: seed()} }
}
