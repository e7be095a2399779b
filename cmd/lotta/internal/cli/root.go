package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // Main deals with a double-click
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "lotta",
		Short: a.say("Exact odds of Anima Lotta's medal games and of complete gacha"),
		Example: `lotta odds meteor example:standard
lotta odds moonlight 1-10,12
lotta odds gacha 5x2.4% --price 300`,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			debug.SetMemoryLimit(a.memory) // large files are read before any work starts
			if err := a.redirect(cmd); err != nil {
				return err
			}
			return a.refusePicture(cmd)
		},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	a.sharedFlags(root)

	// In the order of the help.
	root.AddCommand(a.serve())
	root.AddCommand(a.gameCommands()...)
	root.AddCommand(a.review(), a.deal(), a.bankroll(), a.sweep(), a.jobs(), a.resume(), a.memoCommand(), a.tables(), a.bench())

	a.addHelp(root)
	checkUsage(root)
	return root
}
