package reports

import (
	"bytes"

	"github.com/lottaodds/lotta/enumerate/study"
)

// A File is one file of the reference tables. Its path has forward slashes.
type File struct {
	Path string
	Data []byte
}

// Site returns the reference tables as a static site, the same to the byte on
// every platform: index.html, each language's pages as HTML, Markdown and CSV in
// a folder of its own, and what has no language in data/.
func Site(tables *study.Tables) ([]File, error) {
	var w siteWriter
	s := newSite(tables)
	pages := s.pages(HTML)
	w.write("index.html", frontPage(pages), Style{Format: HTML})
	for _, language := range []Language{English, Japanese} {
		folder := string(language) + "/"
		for _, p := range pages {
			w.write(folder+pageFile(p.name, HTML), p.framed(language), Style{Format: HTML, Language: language})
			if p.name != contents {
				w.write(folder+pageFile(p.name, CSV), p.withoutLinks(), Style{Format: CSV, Language: language})
			}
			if p.name != contents && language == English {
				w.write("data/"+pageFile(p.name, JSON), p.Page, Style{Format: JSON})
			}
		}
		w.markdown(folder, s, language)
	}
	w.write("data/"+layoutsFile, layoutsPage(s.Layouts), Style{Format: CSV})
	return w.files, w.err
}

// MarkdownSite returns only the Markdown pages of [Site], in one language and with no folders.
func MarkdownSite(tables *study.Tables, language Language) ([]File, error) {
	var w siteWriter
	w.markdown("", newSite(tables), language)
	return w.files, w.err
}

// A siteWriter gathers files until the first error.
type siteWriter struct {
	files []File
	err   error
}

func (w *siteWriter) write(path string, page Page, style Style) {
	if w.err == nil {
		var out bytes.Buffer
		w.err = page.Write(&out, style)
		w.files = append(w.files, File{path, out.Bytes()})
	}
}

// markdown writes pages that link only to each other, so that they can stand alone.
func (w *siteWriter) markdown(folder string, s site, language Language) {
	for _, p := range s.pages(Markdown) {
		w.write(folder+pageFile(p.name, Markdown), p.Page, Style{Format: Markdown, Language: language})
	}
}
