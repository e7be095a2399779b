package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/files"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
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
		add := func(parent *cobra.Command, c game.Command, more ...*game.Field) (*cobra.Command, *game.Request) {
			c.Summary, c.Help, c.Fields = g.Summary, engine.Say("%s\n\n%s", g.Help, c.Help), slices.Concat(g.Fields, c.Fields, more)
			if c.Picture = parent == odds || parent == simulate; c.Many {
				c.Fields[0] = c.Fields[0].Many()
			}
			return a.describe(parent, g.Name, c)
		}
		if cmd, r := add(odds, g.Odds); g.Question != nil {
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.oddsJob(cmd, g, r) }
		}
		add(simulate, g.Simulate, trialsField(g, "1000000"), game.Seed)
		add(check, g.Check, trialsField(g, "200000"), game.Seed) // fewer, as its engines are the plain ones
		if g.Play.Run != nil {
			add(play, g.Play, game.Seed)
		}
		a.addSweep(sweep, g)
		for _, c := range g.Commands {
			commands = append(commands, a.gameCommand(g, c))
		}
	}
	return commands
}

// trialsField returns --trials, with a default unless the game picks its own.
func trialsField(g *game.Game, standard string) *game.Field {
	if g.Trials.Format != "" {
		return &game.Field{Name: game.Trials, Help: g.Trials}
	}
	return &game.Field{Name: game.Trials, Default: standard, Help: engine.Say("play `N` random games")}
}

// gameCommand makes a command that only g has.
func (a *app) gameCommand(g *game.Game, c game.Command) (top *cobra.Command) {
	if c.Heading.Format == "" {
		top, _ = a.describe(nil, c.Name, c)
	} else {
		top = &cobra.Command{Use: c.Name + " GAME", Short: a.language.Say(c.Heading)}
		a.describe(top, g.Name, c)
	}
	if c.ForPlayers {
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

// answer runs a request and prints its page, if it has one.
func (a *app) answer(ctx context.Context, run game.Func, r *game.Request, options enumerate.Options) error {
	r.Options, r.Style, r.Brief = options, a.styleFor(a.outScreen), a.format == reports.JSON
	if a.format == reports.SVG { // a picture ranks its rows, and as it is posted it tells of no folder
		r.Given[game.Sort.Name] = []string{"true"}
		for i, row := range r.Rows {
			r.Rows[i].Name = files.WithoutFolder(row.Name)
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
