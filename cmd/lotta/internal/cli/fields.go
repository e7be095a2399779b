package cli

import (
	"cmp"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/files"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

// request returns an empty request that can read the command's files and talk to its user.
func (a *app) request(cmd *cobra.Command) *game.Request {
	return &game.Request{
		Given:       map[string][]string{},
		Place:       func(f *game.Field) string { return cmp.Or(strings.Trim(f.Argument, "[.]"), "--"+f.Name) },
		Warn:        a.warnOfInput,
		File:        func(f *game.Field, arg string) (game.File, error) { return a.files.Read(cmd.Context(), f, arg) },
		FileIfAny:   func(arg string, limit int64) (game.File, error) { return a.files.ReadIfAny(cmd.Context(), arg, limit) },
		OnInterrupt: func(hint engine.Message) { a.resumeHint = hint },
		Print: func(text string) (err error) {
			a.progress.Interject(func() { _, err = io.WriteString(a.stdout, text) })
			return err
		},
	}
}

// addFields gives a command a flag or an argument for each field, and returns the request that they fill.
// The last argument may take all those that are left.
func (a *app) addFields(cmd *cobra.Command, fields []*game.Field) *game.Request {
	r, needed, last := a.request(cmd), 0, new(game.Field)
	var arguments []*game.Field
	for _, f := range fields {
		if f.Argument == "" {
			a.addFlag(cmd, cmd.Flags(), flagValue{f, r, f.AddsUp})
			continue
		}
		if cmd.Use += " " + f.Argument; !strings.HasPrefix(f.Argument, "[") {
			needed++
		}
		arguments, last, cmd.ValidArgsFunction = append(arguments, f), f, completeArgument(fields[0].Choices)
	}
	if cmd.Args = cobra.RangeArgs(needed, len(arguments)); last.Spaced || last.IsMany() {
		cmd.Args = cobra.MinimumNArgs(needed)
	}
	cmd.PreRunE = func(_ *cobra.Command, args []string) (err error) {
		for i, arg := range args {
			f := arguments[min(i, len(arguments)-1)]
			r.Given[f.Name] = append(r.Given[f.Name], arg)
		}
		a.readSampling(r, fields)
		if shard := game.Read(r, shardField, files.ParseShard); last.IsMany() && r.Err() == nil {
			r.Rows, err = a.files.List(cmd.Context(), r, last, shard)
		} else if r.Has(last) {
			r.Given[last.Name] = []string{strings.Join(r.Given[last.Name], " ")}
		}
		return cmp.Or(r.Err(), err)
	}
	return r
}

// spell returns those of fields that a request was given, as a command line has them. Many arguments are cut short.
func spell(r *game.Request, fields []*game.Field) string {
	const shown = 2
	var words []string
	for _, f := range fields {
		for i, text := range r.Given[f.Name] {
			switch {
			case f.Switch:
				words = append(words, strings.TrimSuffix("--"+f.Name+"="+text, "=true"))
			case f.Argument == "":
				words = append(words, "--"+f.Name, text)
			case i < shown:
				words = append(words, text)
			case i == shown:
				words = append(words, "...")
			}
		}
	}
	return reports.CommandLine(words...)
}
