package cli

import (
	"cmp"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // Main deals with a double-click
}

// forPlayers is the group of the commands that the help lists first.
const forPlayers = "players"

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "lotta",
		Short: a.say("Exact odds of Anima Lotta's medal games and of complete gacha"),
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if err := a.readSharedFlags(); err != nil {
				return err
			}
			a.limitMemory() // large files are read before any work starts
			return cmp.Or(a.redirect(cmd), a.refusePicture(cmd))
		},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	a.addSharedFlags(root)

	serve, described := a.serve(), a.gameCommands()
	serve.GroupID = forPlayers
	root.AddGroup(&cobra.Group{ID: forPlayers})
	root.AddCommand(serve) // the help keeps this order
	root.AddCommand(described...)
	root.AddCommand(a.tables(), a.jobs(), a.resume(), a.memoCommand())
	root.Example = "lotta serve --open\n" + described[0].Example

	a.addHelp(root)
	checkUsage(root)
	return root
}

// version is set in a release by
//
//	-ldflags "-X github.com/lottaodds/lotta/cmd/lotta/internal/cli.version=v1.0.0"
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version, "(devel)")
	}
	return version
}
