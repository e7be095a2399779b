package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/folder"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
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
	cmd := &cobra.Command{
		Use:   "tables --out DIR [CARD...]",
		Short: a.say("Write the reference tables as a small site, in both languages"),
		Long:  a.say("Write the reference tables as a small site, in both languages. Each CARD is a Meteor Bomber card of your own to add, named as for lotta sweep meteor."),
		Example: `lotta tables --out tables
lotta tables --out tables --verify
lotta tables --out wiki --game gacha --markdown --lang ja
lotta tables --out blog --game none --title "My cards" cards`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeArgument(meteorgame.Examples()),
		RunE:              func(cmd *cobra.Command, args []string) error { return a.writeTables(cmd.Context(), order, args) },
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

func (a *app) writeTables(ctx context.Context, order tablesOrder, args []string) error {
	if len(order.names())+len(args) == 0 {
		return engine.Errorf("there is no game and no card to write").WithHint("name your cards, as in lotta tables --out blog --game none cards")
	}
	cards, err := a.loadOwnCards(ctx, args)
	if err != nil {
		return err
	}
	if err := prepareFolder(order.dir, order.verify); err != nil {
		return err
	}
	files, err := a.solveTables(ctx, order, cards)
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

// loadOwnCards starts a game on each card that args name. One bad card refuses all, as a site is for others to read.
func (a *app) loadOwnCards(ctx context.Context, args []string) (entries []entry, err error) {
	cards, err := a.loadCards(ctx, args, shard{1, 1})
	if err != nil {
		return nil, err
	}
	for _, named := range cards {
		if named.err != nil && slices.Contains(games.Names(), named.name) {
			return nil, engine.Errorf("%s is a game, not a card", named.name).WithHint("write --game %s", named.name)
		}
		started, err := meteor.NewGame(named.card, nil)
		if err := cmp.Or(named.err, input.From(named.name, err)); err != nil {
			return nil, err
		}
		// The site does not tell where the user's files are.
		entries = append(entries, entry{file: filepath.Base(named.name), game: started})
	}
	return entries, a.checkMemory(len(cards), memoryOfWalk+int64(len(cards))*memoryPerPublished)
}

// solveTables returns the files of the site.
func (a *app) solveTables(ctx context.Context, order tablesOrder, cards []entry) ([]reports.File, error) {
	defer a.progress.stop()
	rows, err := a.sweepCards(ctx, cards, a.options())
	if err != nil {
		return nil, err
	}
	pages, err := games.SolveTables(ctx, order.names(), a.options())
	if err != nil {
		return nil, err
	}
	site := reports.Site{Pages: append(meteorsheets.OwnCards(rows), pages...), Title: strings.TrimSpace(order.title)}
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
