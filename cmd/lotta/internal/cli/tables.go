package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/folder"
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

// A tablesOrder is what the flags of tables ask for.
type tablesOrder struct {
	dir, title       string
	games            []string // nil for all
	verify, markdown bool
}

// noGame as --game leaves only the user's cards.
const noGame = "none"

func (a *app) tables() *cobra.Command {
	var order tablesOrder
	owner := games.All[slices.IndexFunc(games.All, func(g *game.Game) bool { return g.OwnTables != nil })]
	cmd := &cobra.Command{
		Use:   "tables --out DIR",
		Short: a.say("Write the reference tables as a small site, in both languages"),
		Long:  a.say("Each CARD is a card of your own to add, named as for lotta sweep %s.", owner.Name),
		Example: `lotta tables --out tables
lotta tables --out tables --verify
lotta tables --out wiki --game gacha --markdown --lang ja
lotta tables --out blog --game none --title "My cards" cards`,
	}
	r := a.addFields(cmd, []*game.Field{owner.Fields[0].Many().Optional()})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(order.names())+len(args) == 0 {
			return engine.Errorf("there is no game and no card to write").WithHint("name your cards, as in lotta tables --out blog --game none cards")
		}
		r.Options.Memory = a.memory
		own := owner.OwnTables(r)
		if i := slices.IndexFunc(args, func(arg string) bool { return slices.Contains(games.Names(), arg) }); i >= 0 && r.Err() != nil {
			return engine.Errorf("%s is a game, not a card", args[i]).WithHint("write --game %s", args[i])
		}
		if r.Err() != nil {
			return r.Err()
		}
		return a.writeTables(cmd.Context(), order, own)
	}
	flags := cmd.Flags()
	flags.Var(verbatim(&order.dir), "out", a.say("write the tables into `DIR`"))
	flags.Var(gameList(&order.games), "game", a.say("only the tables of these `GAMES`, such as gacha or tree,garden; none for only your cards"))
	flags.Var(verbatim(&order.title), "title", a.say("give the site this `TITLE`"))
	flags.BoolVar(&order.verify, "verify", false, a.say("write nothing, and compare the folder with a fresh computation"))
	flags.BoolVar(&order.markdown, "markdown", false, a.say("only the Markdown pages, in the language of --lang"))
	return cmd
}

// gameList is a flag that adds to names each game in its list, and may be repeated.
func gameList(names *[]string) *flagValue {
	var name string
	one := choice(&name, append(games.Names(), noGame)...)
	return &flagValue{choices: one.choices, repeats: true, set: func(text string) error {
		for item := range strings.SplitSeq(strings.ReplaceAll(input.Fold(text), "、", ","), ",") {
			if err := one.set(strings.TrimSpace(item)); err != nil {
				return err
			}
			*names = append(*names, name)
		}
		return nil
	}}
}

// names returns the games that are asked for, in their usual order.
func (o tablesOrder) names() []string {
	return slices.DeleteFunc(games.Names(), func(name string) bool { return o.games != nil && !slices.Contains(o.games, name) })
}

// writeTables writes the pages that own solves, which are of the user's cards, and then the games'.
func (a *app) writeTables(ctx context.Context, order tablesOrder, own game.TablesFunc) error {
	if err := prepareFolder(order.dir, order.verify); err != nil {
		return err
	}
	files, err := a.solveTables(ctx, order, own)
	switch {
	case err != nil:
		return err
	case order.verify:
		return a.verifyTables(order.dir, files)
	}
	if err := folder.Write(order.dir, files); err != nil {
		return err
	}
	a.note(engine.Say("Wrote %d files to %s. Start at %s.", len(files), order.dir, files[0].Path))
	return nil
}

// solveTables returns the files of the site.
func (a *app) solveTables(ctx context.Context, order tablesOrder, own game.TablesFunc) ([]reports.File, error) {
	defer a.progress.Stop()
	cards, err := own(ctx, a.options())
	if err != nil {
		return nil, err
	}
	pages, err := games.SolveTables(ctx, order.names(), a.options())
	if err != nil {
		return nil, err
	}
	site := reports.Site{Pages: append(cards, pages...), Title: strings.TrimSpace(order.title)}
	if order.markdown {
		return site.Markdown(a.language)
	}
	return site.Files()
}

// prepareFolder finds a bad folder before any time is spent.
func prepareFolder(dir string, verify bool) error {
	info, err := os.Stat(dir)
	switch {
	case dir == "":
		return engine.Errorf("--out is needed").WithHint("name a folder, as in --out tables")
	case err == nil && !info.IsDir():
		return engine.Errorf("%s is a file, not a folder", dir).WithHint("name a folder, as in --out tables")
	case verify:
		return err
	}
	return os.MkdirAll(dir, 0o777)
}

func (a *app) verifyTables(dir string, files []reports.File) error {
	for _, file := range files {
		if err := a.files.Protect(filepath.Join(dir, file.Path)); err != nil {
			return err
		}
	}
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
