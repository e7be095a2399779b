package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine/meteor"
)

// addFields gives a command a flag or an argument for each field, and returns the request that they fill.
func (a *app) addFields(cmd *cobra.Command, fields []*game.Field) *game.Request {
	r := &game.Request{
		Given: map[string][]string{},
		Place: func(f *game.Field) string { return cmp.Or(strings.Trim(f.Argument, "[]"), "--"+f.Name) },
		Warn:  a.caution,
		Card:  func(arg string) (meteor.Card, error) { return a.loadCard(cmd.Context(), arg) },
		File:  func(f *game.Field, arg string) (game.File, error) { return a.loadFile(cmd.Context(), f, arg) },

		FileIfAny: func(arg string, limit int64) (game.File, error) { return a.loadIfAny(cmd.Context(), arg, limit) },
	}
	var arguments []*game.Field
	for _, f := range fields {
		if f.Argument != "" {
			arguments = append(arguments, f)
			continue
		}
		flag := cmd.Flags().VarPF(&flagValue{text: f.Default, choices: f.Choices, repeats: f.AddsUp, set: func(text string) error {
			r.Given[f.Name] = append(r.Given[f.Name], text)
			return nil
		}}, f.Name, "", a.language.Say(f.Help))
		if f.Switch {
			flag.NoOptDefVal = "true"
		}
	}
	if len(arguments) > 0 {
		addArguments(cmd, arguments, r)
	}
	return r
}

// addArguments takes the first field to be needed, and any others to be optional.
func addArguments(cmd *cobra.Command, fields []*game.Field, r *game.Request) {
	for _, f := range fields {
		cmd.Use += " " + f.Argument
	}
	last := len(fields) - 1
	cmd.Args, cmd.ValidArgsFunction = cobra.RangeArgs(1, len(fields)), completeArgument(fields[0].Choices)
	if fields[last].Spaced {
		cmd.Args = cobra.MinimumNArgs(1)
	}
	cmd.PreRun = func(_ *cobra.Command, args []string) {
		for i, f := range fields[:min(len(args), len(fields))] {
			r.Given[f.Name] = []string{args[i]}
			if i == last {
				r.Given[f.Name][0] = strings.Join(args[i:], " ")
			}
		}
	}
}
