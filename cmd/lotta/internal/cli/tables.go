package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/folder"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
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
			deals := enumerate.Sampling{Trials: 20_000_000, Seed: 1}
			tables, err := study.ComputeTables(cmd.Context(), meteor.Examples(), deals, a.options())
			if err != nil {
				return err
			}
			a.progress.stop()
			var files []reports.File
			if markdown {
				files, err = reports.MarkdownSite(tables, a.language)
			} else {
				files, err = reports.Site(tables)
			}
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

// prepareFolder finds a bad folder before any time is spent.
func prepareFolder(dir string, verify bool) error {
	info, err := os.Stat(dir)
	switch {
	case dir == "":
		return engine.Refuse(engine.Unreadable, "--%s is needed", "out").Mend("name a folder, as in --out tables")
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
		return failure(engine.Say("%s differs from a fresh computation; the same command without --verify writes it anew", dir))
	}
	fmt.Fprintln(a.stdout, a.say("All %d files match a fresh computation.", len(files)))
	return nil
}
