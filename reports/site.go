package reports

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/catalogue"
	"github.com/lottaodds/lotta/reports/internal/sheet"
	"github.com/lottaodds/lotta/reports/internal/sheet/gacha"
	"github.com/lottaodds/lotta/reports/internal/sheet/meteor"
	"github.com/lottaodds/lotta/reports/internal/sheet/moonlight"
	"github.com/lottaodds/lotta/reports/internal/site"
)

// A File is one file of the reference tables. Its path has forward slashes.
type File struct {
	Path string
	Data []byte
}

// A Reference is the reference tables of some games.
type Reference struct {
	// Home, if set, is where lotta's page is, relative to the site's index.html. The HTML links to it.
	Home string
	// Title, if set, names the site in both languages.
	Title string

	cards, pages []sheet.NamedPage
}

// SolveReference solves the tables of games, which are named as in lotta odds.
// Games that share their pages get them once.
func SolveReference(ctx context.Context, names []string, options enumerate.Options) (*Reference, error) {
	var r Reference
	solved := map[string]bool{}
	for _, name := range names {
		game, known := games[cmp.Or(games[name].TablesOf, name)]
		if !known {
			return nil, engine.Errorf("there is no game %q", name)
		}
		if game.Tables != nil && !solved[game.Name] {
			solved[game.Name] = true
			pages, err := game.Tables(ctx, options)
			if err != nil {
				return nil, err
			}
			r.pages = append(r.pages, pages...)
		}
	}
	return &r, nil
}

// SetCards puts some Meteor Bomber cards before the tables: a page that compares
// them, and the odds sheet of each that has odds.
func (r *Reference) SetCards(rows []SweepRow) { r.cards = meteor.OwnCards(meteorRows(rows)) }

func (r *Reference) site() site.Site {
	return site.Site{Pages: slices.Concat(r.cards, r.pages), Title: r.Title, Home: r.Home}
}

// Site returns the tables as a static site, the same to the byte on every
// platform: index.html, each language's pages as HTML, Markdown and CSV in a
// folder of its own, and what has no language in data/.
func (r *Reference) Site() ([]File, error) { return write(r.site().Files()) }

// Markdown returns only the site's Markdown pages, in one language and with no folders.
func (r *Reference) Markdown(language Language) ([]File, error) {
	return write(r.site().Markdown("", catalogue.Language(language)))
}

// Site is [Reference.Site] for tables that are solved already.
func Site(tables *study.Tables) ([]File, error) { return referenceOf(tables).Site() }

// MarkdownSite is [Reference.Markdown] for tables that are solved already.
func MarkdownSite(tables *study.Tables, language Language) ([]File, error) {
	return referenceOf(tables).Markdown(language)
}

func referenceOf(tables *study.Tables) *Reference {
	return &Reference{pages: slices.Concat(meteor.Tables(tables), moonlight.Tables(tables), gacha.Tables(tables))}
}

func write(pages []site.File) (files []File, err error) {
	for _, file := range pages {
		var out bytes.Buffer
		style := Style{Format: Format(path.Ext(file.Path)[1:]), Language: Language(file.Language)}
		if err := (Page{file.Page}).Write(&out, style); err != nil {
			return nil, err
		}
		files = append(files, File{file.Path, out.Bytes()})
	}
	return files, nil
}
