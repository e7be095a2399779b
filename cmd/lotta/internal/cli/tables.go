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

// noGame as --game leaves only the user's cards.
const noGame = "none"

// tablesMemory is enough for the games' own tables.
const tablesMemory = 240 << 20

var (
	outField      = &game.Field{Name: "out", File: true, Help: engine.Say("write the tables into `DIR`")}
	titleField    = &game.Field{Name: "title", Help: engine.Say("give the site this `TITLE`")}
	verifyField   = &game.Field{Name: "verify", Switch: true, Help: engine.Say("write nothing, and compare the folder with a fresh computation")}
	markdownField = &game.Field{Name: "markdown", Switch: true, Help: engine.Say("only the Markdown pages, in the language of --lang")}
	gamesField    = &game.Field{
		Name: "game", AddsUp: true, Choices: append(games.Names(), noGame),
		Help: engine.Say("only the tables of these `GAMES`, such as gacha or tree,garden; none for only your cards"),
	}
)

func (a *app) tables() *cobra.Command {
	owner := games.All[slices.IndexFunc(games.All, func(g *game.Game) bool { return g.UserTables != nil })]
	cmd := &cobra.Command{
		Use:   "tables --out DIR",
		Short: a.say("Write the reference tables as a small site, in both languages"),
		Long:  a.say("Each CARD is a card of your own to add, named as for lotta sweep %s.", owner.Name),
		Example: `lotta tables --out tables
lotta tables --out tables --verify
lotta tables --out wiki --game gacha --markdown --lang ja
lotta tables --out blog --game none --title "My cards" cards`,
	}
	r := a.addFields(cmd, []*game.Field{owner.Fields[0].Many().Optional(), outField, gamesField, titleField, verifyField, markdownField})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		r.Options.Memory = a.memory
		names, own := readGames(r), owner.UserTables(r)
		dir, verify, markdown := r.Text(outField), r.On(verifyField), r.On(markdownField)
		switch i := slices.IndexFunc(args, func(arg string) bool { return slices.Contains(games.Names(), arg) }); {
		case r.Err() != nil && i >= 0:
			return engine.Errorf("%s is a game, not a card", args[i]).WithHint("write --game %s", args[i])
		case r.Err() != nil:
			return r.Err()
		case len(names)+len(args) == 0:
			return engine.Errorf("there is no game and no card to write").WithHint("name your cards, as in lotta tables --out blog --game none cards")
		}
		if err := prepareFolder(dir, verify); err != nil {
			return err
		}
		site := reports.Site{Title: strings.TrimSpace(r.Text(titleField))}
		files, err := a.solveTables(cmd.Context(), site, own, names, markdown)
		switch {
		case err != nil:
			return err
		case verify:
			return a.verifyTables(dir, files)
		}
		if err = folder.Write(dir, files); err == nil {
			a.note(engine.Say("Wrote %d files to %s. Start at %s.", len(files), dir, files[0].Path))
		}
		return err
	}
	return cmd
}

// readGames returns the games that --game lists, or else all.
func readGames(r *game.Request) (names []string) {
	if !r.Has(gamesField) {
		return games.Names()
	}
	for item := range strings.SplitSeq(strings.ReplaceAll(input.Fold(strings.Join(r.Given[gamesField.Name], ",")), "、", ","), ",") {
		name, err := oneOf(gamesField.Choices)(item)
		if r.FieldError(gamesField, err); name != noGame {
			names = append(names, name)
		}
	}
	return names
}

// solveTables returns the files of a site with the pages that own solves, which are of the user's cards, and then the games'.
func (a *app) solveTables(ctx context.Context, site reports.Site, own game.TablesFunc, names []string, markdown bool) ([]reports.File, error) {
	defer a.progress.Stop()
	cards, err := own(ctx, a.options())
	if err != nil {
		return nil, err
	}
	// Left to itself, the garbage of one count would lie beside the next.
	a.memory = min(a.memory, tablesMemory+int64(len(cards))<<20)
	pages, err := games.SolveTables(ctx, names, a.options())
	if err != nil {
		return nil, err
	}
	if site.Pages = slices.Concat(cards, pages); markdown {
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
		return afterResult{game.Failure(engine.Say("%s differs from a fresh computation; the same command without --verify writes it anew", dir))}
	}
	fmt.Fprintln(a.stdout, a.say("All %d files match a fresh computation.", len(files)))
	return nil
}
