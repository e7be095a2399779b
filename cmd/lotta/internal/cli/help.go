package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addHelp replaces cobra's help, which speaks only English, and adds --version and completion.
func (a *app) addHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.say("show this help"))
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { fmt.Fprint(a.stdout, a.help(cmd)) })
	root.Flags().Bool("version", false, a.say("show the version"))
	root.Version = buildVersion()
	root.AddCommand(a.completion())

	help := &cobra.Command{
		Use:     "help [COMMAND]",
		Short:   a.say("Show the help of a command"),
		Example: "lotta help odds",
		Args:    cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, args []string) error {
			cmd, rest, _ := root.Find(args) // what it does not find is left in rest
			if len(rest) > 0 && cmd.HasSubCommands() {
				return refuseCommand(cmd, rest[0])
			}
			return cmd.Help()
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			cmd, _, _ := root.Find(args)
			return subcommands(cmd), cobra.ShellCompDirectiveNoFileComp
		},
	}
	root.SetHelpCommand(help)
	root.AddCommand(help)
}

// help returns a command's help. Long follows Short, so it should not repeat it.
func (a *app) help(cmd *cobra.Command) string {
	var out strings.Builder
	style := a.styleFor(a.outScreen)
	section := func(heading, body string) {
		if body != "" {
			fmt.Fprintf(&out, "\n%s\n%s", heading, body)
		}
	}
	out.WriteString(style.Wrap(cmd.Short, 0) + "\n")
	if cmd.Long != "" {
		out.WriteString("\n" + style.Wrap(cmd.Long, 0) + "\n")
	}
	section(a.say("Usage:"), "  "+usageLine(cmd)+"\n")

	groups := map[string][][2]string{}
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			groups[sub.GroupID] = append(groups[sub.GroupID], [2]string{sub.Name(), sub.Short})
		}
	}
	switch {
	case !cmd.HasParent():
		section(a.say("Commands:"), a.terms(groups[forPlayers]))
		section(a.say("For analysis and upkeep:"), a.terms(groups[""]))
	case strings.HasSuffix(cmd.Use, " GAME"):
		section(a.say("Games:"), a.terms(groups[""]))
	default:
		section(a.say("Commands:"), a.terms(groups[""]))
	}

	var examples strings.Builder
	for line := range strings.Lines(cmd.Example) {
		examples.WriteString("  " + strings.TrimSpace(line) + "\n")
	}
	section(a.say("Examples:"), examples.String())
	section(a.say("Flags:"), a.terms(a.flagTerms(cmd.LocalNonPersistentFlags())))
	section(a.say("Flags of every command:"), a.terms(a.flagTerms(cmd.Root().PersistentFlags())))
	return out.String()
}

func usageLine(cmd *cobra.Command) string {
	line := cmd.Use
	if cmd.HasParent() {
		line = cmd.Parent().CommandPath() + " " + line
	}
	if cmd.HasSubCommands() && !strings.Contains(cmd.Use, " ") {
		line += " COMMAND"
	}
	return line
}

func (a *app) flagTerms(flags *pflag.FlagSet) [][2]string {
	var terms [][2]string
	flags.VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		term := "--" + flag.Name
		if flag.NoOptDefVal == "" {
			term += " " + strings.ToUpper(value)
		}
		if flag.Shorthand != "" {
			term = "-" + flag.Shorthand + ", " + term
		}
		if flag.NoOptDefVal == "" && flag.DefValue != "" {
			usage = a.say("%s (default: %s)", usage, flag.DefValue)
		}
		terms = append(terms, [2]string{term, usage})
	})
	return terms
}

// terms sets terms beside their meanings.
func (a *app) terms(terms [][2]string) string {
	widest := 0
	for _, term := range terms {
		widest = max(widest, len(term[0]))
	}
	var out strings.Builder
	for _, term := range terms {
		fmt.Fprintf(&out, "  %-*s   %s\n", widest, term[0], a.styleFor(a.outScreen).Wrap(term[1], widest+5))
	}
	return out.String()
}
