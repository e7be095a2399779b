package cli

import (
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// moonlightInput is a layout and its rules, as a command line gives them.
type moonlightInput struct {
	layout, without moonlight.Layout
	rules           moonlight.Rules
}

func (in *moonlightInput) read(arrows string) error {
	layout, err := moonlight.ParseLayout(arrows)
	in.layout = layout &^ in.without
	return from("LAYOUT", err)
}

// moonlightCommand returns a subcommand that has read its layout by the time it runs.
func (a *app) moonlightCommand(example string) (*cobra.Command, *moonlightInput) {
	in := &moonlightInput{rules: moonlight.Standard()}
	cmd := &cobra.Command{
		Use:   "moonlight LAYOUT",
		Short: a.say("The Moonlight Wonder Chance, with a layout of arrows"),
		Long: a.say("LAYOUT lists the arrows that are present, like 1-10,12, or is all. They are numbered like this:") + `

  6  7  8  9 10 11
  5  o  o  o  o 12
  4  o  o  o  o 13
  3  o  o  o  o 14
  2  o  o  o  o 15
  1             16`,
		Example: example,
		Args:    cobra.MinimumNArgs(1), // the shell splits a list such as 1-10, 12
		PreRunE: func(_ *cobra.Command, args []string) error { return in.read(strings.Join(args, " ")) },
	}
	flags := cmd.Flags()
	flags.Var(typed(&in.without, func(text string) (moonlight.Layout, error) {
		layout, err := moonlight.ParseLayout(text)
		return layout | in.without, err // the flag may be given more than once
	}), "without", a.say("leave out `ARROWS`, such as 11,13-16"))
	flags.Var(typed(&in.rules.Bomb, moonlight.ParseBomb).shown("random"), "bomb", a.say("put the bomb at `ROW,COL` from the top left, or none"))
	flags.Var(whole(&in.rules.Balls, 1, engine.MaxBalls), "balls", a.say("a game has `N` balls"))
	return cmd, in
}

func (a *app) oddsMoonlight() *cobra.Command {
	cmd, in := a.moonlightCommand(`lotta odds moonlight 1-10,12
lotta odds moonlight all --without 11,13-16
lotta odds moonlight all --bomb 2,2 --games 1`)
	a.gamesFlag(cmd, &in.rules.Games)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		odds, err := enumerate.Moonlight(cmd.Context(), in.layout, in.rules, a.options())
		if err != nil {
			return err
		}
		return a.print(reports.Moonlight(odds))
	}
	return cmd
}

func (a *app) simulateMoonlight() *cobra.Command {
	cmd, in := a.moonlightCommand("lotta simulate moonlight 1-10,12 --trials 100000 --seed 1")
	a.gamesFlag(cmd, &in.rules.Games)
	sampling := a.samplingFlags(cmd, simulateTrials)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		odds, err := enumerate.SimulateMoonlight(cmd.Context(), in.layout, in.rules, sampling(), a.options())
		if err != nil {
			return err
		}
		return a.print(reports.Moonlight(odds))
	}
	return cmd
}

func (a *app) checkMoonlight() *cobra.Command {
	cmd, in := a.moonlightCommand("lotta check moonlight 1-10,12 --seed 1")
	a.gamesFlag(cmd, &in.rules.Games)
	sampling := a.samplingFlags(cmd, checkTrials)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		check, err := enumerate.CheckMoonlight(cmd.Context(), in.layout, in.rules, sampling(), a.options())
		if err != nil {
			return err
		}
		return a.printCheck(check)
	}
	return cmd
}

func (a *app) playMoonlight() *cobra.Command {
	cmd, in := a.moonlightCommand(`lotta play moonlight all --seed 1
lotta play moonlight 1-10,12 12,0,4,12 --bomb 3,2`)
	cmd.Use, cmd.Args = "moonlight LAYOUT [BALLS]", cobra.RangeArgs(1, 2)
	cmd.PreRunE = func(_ *cobra.Command, args []string) error { return in.read(args[0]) }
	cmd.Long += "\n\n" + a.say("BALLS lists the arrow that each ball fires, with 0 for none. Without it the balls are random.")
	seed := a.seedFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if in.rules.Bomb == moonlight.Anywhere {
			in.rules.Bomb = moonlight.Anywhere.Pick(rand.New(rand.NewPCG(seed(), 0)))
		}
		var shots []int
		if len(args) == 1 {
			shots = moonlight.RandomShots(rand.New(rand.NewPCG(seed(), 1)), in.layout, in.rules.Balls)
		} else if shots, err = engine.ParseNumbers(args[1], 0, moonlight.Arrows); err != nil {
			return from("BALLS", err)
		}
		game, err := moonlight.Play(in.layout, in.rules, shots)
		if err != nil {
			return from("BALLS", err)
		}
		return a.print(reports.MoonlightPlay(game))
	}
	return cmd
}
