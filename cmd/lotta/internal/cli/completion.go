package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
)

func (a *app) completion() *cobra.Command {
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: a.say("Write a script that completes lotta's commands in a shell"),
		Long:  a.say("SHELL is bash, zsh, fish or powershell. Add the example's line for your shell to its start-up file."),
		Example: `source <(lotta completion bash)
source <(lotta completion zsh)
lotta completion fish | source
lotta completion powershell | Out-String | Invoke-Expression`,
		Args:      cobra.ExactArgs(1),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, args []string) error {
			shell, err := oneOf(cmd.ValidArgs)(args[0])
			if err != nil {
				return input.From("SHELL", err)
			}
			switch root := cmd.Root(); shell {
			case "bash":
				return root.GenBashCompletionV2(a.stdout, true)
			case "zsh":
				return root.GenZshCompletion(a.stdout)
			case "fish":
				return root.GenFishCompletion(a.stdout, true)
			default:
				// PowerShell reads lotta's answers in the console's code page, where
				// Japanese descriptions are garbled and swallow the line ends.
				return root.GenPowerShellCompletion(a.stdout)
			}
		},
	}
}

// completeArgument offers the choices that begin with two letters or more that were typed, and otherwise files.
func completeArgument(choices []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		unlike := func(choice string) bool { return len(typed) < 2 || !strings.HasPrefix(choice, typed) }
		return slices.DeleteFunc(slices.Clone(choices), unlike), cobra.ShellCompDirectiveDefault
	}
}
