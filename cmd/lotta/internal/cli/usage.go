package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
)

// checkUsage makes every complaint of cobra and pflag about a command and those
// below it a refusal in our own words. So commands are free to use cobra's
// validators of arguments.
func checkUsage(cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		checkUsage(sub)
	}
	cmd.SetFlagErrorFunc(refuseFlag)
	if !cmd.Runnable() {
		cmd.Args, cmd.RunE = cobra.ArbitraryArgs, runGroup
		return
	}
	validate := cmd.Args
	if validate == nil {
		validate = cobra.NoArgs
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error { return checkArguments(cmd, args, validate) }
}

// runGroup runs for a command that has only subcommands, when none of them was named.
func runGroup(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) > 0:
		return refuseCommand(cmd, args[0])
	case !cmd.HasParent():
		return cmd.Help()
	}
	return engine.Errorf("%s needs one more word", cmd.CommandPath()).WithHint("choose from %s", strings.Join(subcommands(cmd), ", "))
}

func refuseCommand(parent *cobra.Command, name string) error {
	refusal := engine.Errorf("%s has no command %q", parent.CommandPath(), name)
	parent.SuggestionsMinimumDistance = 2
	if near := parent.SuggestionsFor(input.Fold(name)); len(near) == 1 {
		return refusal.WithHint("did you mean %s?", parent.CommandPath()+" "+near[0])
	}
	return refusal.WithHint("choose from %s", strings.Join(subcommands(parent), ", "))
}

func subcommands(cmd *cobra.Command) []string {
	var names []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return names
}

func checkArguments(cmd *cobra.Command, args []string, validate cobra.PositionalArgs) error {
	err := validate(cmd, args)
	if err == nil || exitStatus(err) == exitBadInput {
		return err
	}
	refusal := engine.Errorf("an argument is missing")
	for n := range args {
		if validate(cmd, args[:n]) == nil {
			refusal = engine.Errorf("the argument %q is one too many", args[n])
		}
	}
	return refusal.WithHint("usage: %s", usageLine(cmd))
}

func refuseFlag(cmd *cobra.Command, err error) error {
	if args := cmd.Flags().Args(); cmd.HasSubCommands() && len(args) > 0 {
		return refuseCommand(cmd, args[0]) // the flag may well belong to the command that was meant
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if exitStatus(err) != exitBadInput {
			err = engine.Errorf("this value cannot be read").At(input.All(invalid.GetValue()))
		}
		return input.From("--"+invalid.GetFlag().Name, err)
	}
	refusal := engine.Errorf("%s", err)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name := "--" + unknown.GetSpecifiedName()
		if letters := unknown.GetSpecifiedShortnames(); letters != "" {
			name = "-" + letters
		}
		refusal = engine.Errorf("%s has no flag %s", cmd.CommandPath(), name)
		if _, err := strconv.Atoi(unknown.GetSpecifiedName()); err == nil {
			refusal = engine.Errorf("%s is negative, or is not a flag", name)
		}
	} else if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		refusal = engine.Errorf("--%s needs a value", bare.GetFlag().Name)
	} else if syntax, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		refusal = engine.Errorf("%s has no flag %s", cmd.CommandPath(), syntax.GetSpecifiedFlag())
	}
	return refusal.WithHint("see %s --help", cmd.CommandPath())
}
