package reports

import (
	"bytes"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A File is one file of the reference tables. Its path has forward slashes.
type File struct {
	Path string
	Data []byte
}

// A NamedPage is one page of the reference tables.
type NamedPage struct {
	Page
	Name    string         // of its files, without an extension
	Summary engine.Message // for the contents; zero if only other pages lead to it
	Game    string         // whose view of lotta's page it links to; may be empty
	// SiteOnly leaves the page out of the Markdown that is written alone, for which it is too long.
	SiteOnly bool
	// Downloads are the rows of CSV files that are too long to hold as a page, by their paths in the site.
	Downloads map[string]iter.Seq[[]block.Value]
}

// A placedPage is a page and where it goes. The path's extension names its format.
type placedPage struct {
	Path     string
	Page     Page
	Language Language
}

// A Site is the pages of the tables, and what frames them.
type Site struct {
	Pages []NamedPage
	Title string // in both languages; empty for the standard one
	Home  string // lotta's page, relative to index.html, for the HTML to link to; may be empty
}

const contents = "index"

// Files returns the whole site, the same to the byte on every platform: index.html,
// each language's pages as HTML,
// Markdown and CSV in a folder of its own, and what has no language in data/.
func (s Site) Files() ([]File, error) {
	files := []placedPage{{Path: "index.html", Page: s.frontPage()}}
	for _, language := range []Language{English, Japanese} {
		folder := string(language) + "/"
		for _, p := range s.withContents() {
			files = append(files, placedPage{folder + p.Name + ".html", s.framed(p, language), language})
		}
		for _, p := range s.Pages {
			files = append(files, placedPage{folder + p.Name + ".csv", relinked(p.Page, func(string) string { return "" }), language})
		}
		files = append(files, s.markdown(folder, language)...)
	}
	var downloads []File
	for _, p := range s.Pages {
		files = append(files, placedPage{Path: "data/" + p.Name + ".json", Page: p.Page})
		for _, path := range slices.Sorted(maps.Keys(p.Downloads)) {
			downloads = append(downloads, File{path, []byte(Style{}.pen().LongCSV(p.Downloads[path]))})
		}
	}
	written, err := write(files)
	return append(written, downloads...), err
}

// Markdown returns only the site's Markdown pages, in one language and with no folders.
func (s Site) Markdown(language Language) ([]File, error) {
	s.Pages = slices.DeleteFunc(slices.Clone(s.Pages), func(p NamedPage) bool { return p.SiteOnly })
	return write(s.markdown("", language))
}

// markdown returns pages that link only to each other, so that their folder can stand alone.
func (s Site) markdown(folder string, language Language) (files []placedPage) {
	pages := s.withContents()
	for _, p := range pages {
		files = append(files, placedPage{folder + markdownFile(p.Name), relinked(p.Page, func(target string) string {
			if name := strings.TrimSuffix(target, ".html"); slices.ContainsFunc(pages, func(p NamedPage) bool { return p.Name == name }) {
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
func relinked(page Page, retarget func(target string) string) Page {
	result := NewPage(page.Title, page.Data)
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

func write(pages []placedPage) (files []File, err error) {
	for _, file := range pages {
		var out bytes.Buffer
		if err := file.Page.Write(&out, Style{Format: Format(path.Ext(file.Path)[1:]), Language: file.Language}); err != nil {
			return nil, err
		}
		files = append(files, File{file.Path, out.Bytes()})
	}
	return files, nil
}
