package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

// The default numbers of trials. A check plays fewer, as its engines are the plain ones.
const (
	simulateTrials = 1_000_000
	checkTrials    = 200_000
)

// gameCommands returns odds, simulate, check and play, each with a subcommand for every game that has it.
func (a *app) gameCommands() []*cobra.Command {
	odds := &cobra.Command{Use: "odds GAME", Short: a.say("Give the exact odds of a game")}
	simulate := &cobra.Command{Use: "simulate GAME", Short: a.say("Estimate the odds by playing many random games")}
	check := &cobra.Command{Use: "check GAME", Short: a.say("Compare the exact odds with random games")}
	play := &cobra.Command{Use: "play GAME", Short: a.say("Play one game, step by step")}
	for _, g := range games.All {
		if cmd, r := a.addGame(odds, g, g.Odds); g == meteorgame.Game {
			cmd.RunE = a.oddsJob(r)
		} else if g.Job != nil {
			cmd.RunE = a.describedJob(g, r)
		}
		cmd, r := a.addGame(simulate, g, g.Simulate)
		r.Sampling = a.samplingFlags(cmd, g.Trials, simulateTrials)
		cmd, r = a.addGame(check, g, g.Check)
		r.Sampling = a.samplingFlags(cmd, g.Trials, checkTrials)
		if g.Play.Run != nil {
			cmd, r = a.addGame(play, g, g.Play)
			r.Seed = a.seedFlag(cmd)
		}
	}
	return []*cobra.Command{odds, simulate, check, play}
}

// addGame gives parent the subcommand that runs c, and returns it with the request that its fields fill.
func (a *app) addGame(parent *cobra.Command, g *game.Game, c game.Command) (*cobra.Command, *game.Request) {
	cmd := &cobra.Command{
		Use: g.Name, Short: a.language.Say(g.Summary), Example: c.Example,
		Long: strings.TrimSpace(a.language.Say(engine.Say("%s\n\n%s", g.Help, c.Help))),
	}
	first, _, _ := strings.Cut(c.Example, "\n")
	parent.Example += first + "\n"
	parent.AddCommand(cmd)
	r := a.addFields(cmd, slices.Concat(g.Fields, c.Fields))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		r.Options, r.Brief = a.options(), a.format == reports.JSON
		return a.printResult(c.Run(cmd.Context(), r))
	}
	return cmd, r
}

// printResult prints a game's answer, and then fails if it is a check that disagrees.
func (a *app) printResult(result game.Result, err error) error {
	if err == nil {
		err = a.print(result.Page)
	}
	if err == nil && result.Disagrees {
		return afterResult{failure(engine.Say("the exact and sampled figures disagree; if they do with another seed too, please report it"))}
	}
	return err
}
