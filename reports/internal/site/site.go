// Package site lays out the reference tables as the files of a static site.
package site

import (
	"maps"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/catalogue"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A File is a page and where it goes. The path's extension names its format.
type File struct {
	Path     string
	Page     sheet.Page
	Language catalogue.Language
}

// A Site is the pages of the tables, and what frames them.
type Site struct {
	Pages []sheet.NamedPage
	Title string // in both languages; empty for the standard one
	Home  string // lotta's page, relative to index.html, for the HTML to link to; may be empty
}

const contents = "index"

// Files returns the whole site: index.html, each language's pages as HTML,
// Markdown and CSV in a folder of its own, and what has no language in data/.
func (s Site) Files() []File {
	files := []File{{Path: "index.html", Page: s.frontPage()}}
	for _, language := range []catalogue.Language{catalogue.English, catalogue.Japanese} {
		folder := string(language) + "/"
		for _, p := range s.withContents() {
			files = append(files, File{folder + p.Name + ".html", s.framed(p, language), language})
		}
		for _, p := range s.Pages {
			files = append(files, File{folder + p.Name + ".csv", relinked(p.Page, func(string) string { return "" }), language})
		}
		files = append(files, s.Markdown(folder, language)...)
	}
	for _, p := range s.Pages {
		files = append(files, File{Path: "data/" + p.Name + ".json", Page: p.Page})
		for _, path := range slices.Sorted(maps.Keys(p.Downloads)) {
			files = append(files, File{Path: path, Page: p.Downloads[path]()})
		}
	}
	return files
}

// Markdown returns pages that link only to each other, so that their folder can stand alone.
func (s Site) Markdown(folder string, language catalogue.Language) (files []File) {
	for _, p := range s.withContents() {
		files = append(files, File{folder + markdownFile(p.Name), relinked(p.Page, func(target string) string {
			if name, isPage := strings.CutSuffix(target, ".html"); isPage {
				return markdownFile(name)
			}
			return ""
		}), language})
	}
	return files
}

func markdownFile(name string) string {
	if name == contents {
		return "README.md" // which code hosts show for its folder
	}
	return name + ".md"
}

// relinked returns a page whose links within the site lead where retarget says,
// or are left out if it says nowhere.
func relinked(page sheet.Page, retarget func(target string) string) sheet.Page {
	result := sheet.New(page.Title, page.Data)
	for _, b := range page.Blocks {
		if links, ok := b.(block.Links); ok && !strings.HasPrefix(links[0].Target, "https:") {
			links = slices.Clone(links)
			for i := range links {
				links[i].Target = retarget(links[i].Target)
			}
			if b = links; links[0].Target == "" {
				continue
			}
		}
		result.Add(b)
	}
	return result
}
