package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// The default numbers of trials. A check plays fewer, as its engines are the plain ones.
const (
	simulateTrials = 1_000_000
	checkTrials    = 200_000
)

// gameCommands returns the commands that are made from the games' descriptions.
func (a *app) gameCommands() []*cobra.Command {
	odds := &cobra.Command{Use: "odds GAME", Short: a.say("Give the exact odds of a game"), GroupID: forPlayers}
	play := &cobra.Command{Use: "play GAME", Short: a.say("Play one game, step by step"), GroupID: forPlayers}
	simulate := &cobra.Command{Use: "simulate GAME", Short: a.say("Estimate the odds by playing many random games"), GroupID: forPlayers}
	check := &cobra.Command{Use: "check GAME", Short: a.say("Compare the exact odds with random games")}
	sweep := &cobra.Command{Use: "sweep GAME", Short: a.say("Give the exact odds of many cards or layouts in one table")}
	commands := []*cobra.Command{odds, play, simulate, check, sweep}
	for _, g := range games.All {
		add := func(parent *cobra.Command, c game.Command) (*cobra.Command, *game.Request) {
			c.Summary, c.Help, c.Fields = g.Summary, engine.Say("%s\n\n%s", g.Help, c.Help), slices.Concat(g.Fields, c.Fields)
			if c.Picture = parent == odds || parent == simulate; c.Many {
				c.Fields[0] = c.Fields[0].Many()
			}
			return a.describe(parent, g.Name, c)
		}
		if cmd, r := add(odds, g.Odds); g.Question != nil {
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.oddsJob(cmd, g, r) }
		}
		cmd, r := add(simulate, g.Simulate)
		r.Sampling = a.samplingFlags(cmd, g.Trials, simulateTrials)
		cmd, r = add(check, g.Check)
		r.Sampling = a.samplingFlags(cmd, g.Trials, checkTrials)
		if g.Play.Run != nil {
			cmd, r = add(play, g.Play)
			r.Seed = a.seedFlag(cmd)
		}
		a.addSweep(sweep, g)
		for _, c := range g.Own {
			commands = append(commands, a.ownCommand(g, c))
		}
	}
	return commands
}

// ownCommand makes a command that only g has.
func (a *app) ownCommand(g *game.Game, c game.OwnCommand) *cobra.Command {
	var top *cobra.Command
	name := c.Name
	if c.Heading.Format != "" {
		top, name = &cobra.Command{Use: c.Name + " GAME", Short: a.language.Say(c.Heading)}, g.Name
	}
	cmd, r := a.describe(top, name, c.Command)
	if c.Trials.Format != "" {
		r.Sampling = a.samplingFlags(cmd, c.Trials, 0)
	} else if c.Seeded {
		r.Seed = a.seedFlag(cmd)
	}
	if top = cmp.Or(top, cmd); c.ForPlayers {
		top.GroupID = forPlayers
	}
	return top
}

// describe returns the command that runs c, with the request that its fields fill. Its parent may be nil.
func (a *app) describe(parent *cobra.Command, name string, c game.Command) (*cobra.Command, *game.Request) {
	cmd := &cobra.Command{Use: name, Short: a.language.Say(c.Summary), Long: strings.TrimSpace(a.language.Say(c.Help)), Example: c.Example}
	if c.Picture {
		cmd.Annotations = pictured
	}
	if parent != nil {
		first, _, _ := strings.Cut(c.Example, "\n")
		parent.Example += first + "\n"
		parent.AddCommand(cmd)
	}
	r := a.addFields(cmd, c.Fields)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.answer(cmd.Context(), c.Run, r, a.options()) }
	return cmd, r
}

// fileName tells cards/a.txt#2 from a layout that is typed out, such as 1/20.
var fileName = regexp.MustCompile(`\.\pL+(#\d+)?$`)

// answer runs a request and prints its page, if it has one.
func (a *app) answer(ctx context.Context, run game.Func, r *game.Request, options enumerate.Options) error {
	r.Options, r.Style, r.Brief = options, a.styleFor(a.outScreen), a.format == reports.JSON
	for i, row := range r.Rows {
		if a.format == reports.SVG && (filepath.IsAbs(row.Name) || fileName.MatchString(row.Name)) {
			r.Rows[i].Name = filepath.Base(row.Name) // a picture is posted, and so tells of no folder
		}
	}
	result, err := run(ctx, r)
	if err == nil && result.Page.Data != nil {
		err = a.print(ctx, result.Page)
	}
	switch {
	case err != nil || result.Fault == nil:
		return err
	case result.Partial || len(r.Rows) > 0 && r.Refused() == len(r.Rows): // a page of errors is no result either
		return result.Fault
	}
	return afterResult{result.Fault}
}
