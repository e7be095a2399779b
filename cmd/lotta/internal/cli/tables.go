package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/folder"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game/all"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

func (a *app) tables() *cobra.Command {
	var dir string
	var verify, markdown bool
	cmd := &cobra.Command{
		Use:   "tables --out DIR",
		Short: a.say("Write the reference tables as a small site, in both languages"),
		Example: `lotta tables --out tables
lotta tables --out tables --verify
lotta tables --out wiki --markdown --lang ja`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := prepareFolder(dir, verify); err != nil {
				return err
			}
			files, err := a.solveTables(cmd.Context(), markdown)
			switch {
			case err != nil:
				return err
			case verify:
				return a.verifyTables(dir, files)
			}
			if err := folder.Write(dir, files); err != nil {
				return err
			}
			a.note(engine.Say("Wrote %d files to %s. Start at %s.", len(files), dir, files[0].Path))
			return nil
		},
	}
	cmd.Flags().StringVar(&dir, "out", "", a.say("write the tables into `DIR`"))
	cmd.Flags().BoolVar(&verify, "verify", false, a.say("write nothing, and compare the folder with a fresh computation"))
	cmd.Flags().BoolVar(&markdown, "markdown", false, a.say("only the Markdown pages, in the language of --lang"))
	return cmd
}

// solveTables returns the site of every game's tables, or only its Markdown.
func (a *app) solveTables(ctx context.Context, markdown bool) ([]reports.File, error) {
	defer a.progress.stop()
	reference, err := reports.SolveReference(ctx, all.Names(), a.options())
	switch {
	case err != nil:
		return nil, err
	case markdown:
		return reference.Markdown(a.language)
	}
	return reference.Site()
}

// prepareFolder finds a bad folder before any time is spent.
func prepareFolder(dir string, verify bool) error {
	info, err := os.Stat(dir)
	switch {
	case dir == "":
		return engine.Refuse(engine.Unreadable, "--out is needed").Mend("name a folder, as in --out tables")
	case err == nil && !info.IsDir():
		return engine.Refuse(engine.AgainstRules, "%s is a file, not a folder", dir).Mend("name a folder, as in --out tables")
	case verify:
		return err
	}
	return os.MkdirAll(dir, 0o777)
}

func (a *app) verifyTables(dir string, files []reports.File) error {
	differences := folder.Compare(dir, files)
	for _, difference := range differences {
		fmt.Fprintln(a.stdout, a.language.Say(difference))
	}
	if len(differences) > 0 {
		return afterResult{failure(engine.Say("%s differs from a fresh computation; the same command without --verify writes it anew", dir))}
	}
	fmt.Fprintln(a.stdout, a.say("All %d files match a fresh computation.", len(files)))
	return nil
}
