package reports

import (
	"bytes"
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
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
	pages := site{tables, HTML}.pages()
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
		w.markdown(folder, tables, language)
	}
	w.write("data/"+layoutsFile, layoutsPage(tables.Layouts.All), Style{Format: CSV})
	return w.files, w.err
}

// MarkdownSite returns only the Markdown pages of [Site], in one language and with no folders.
func MarkdownSite(tables *study.Tables, language Language) ([]File, error) {
	var w siteWriter
	w.markdown("", tables, language)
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
func (w *siteWriter) markdown(folder string, tables *study.Tables, language Language) {
	for _, p := range (site{tables, Markdown}).pages() {
		w.write(folder+pageFile(p.name, Markdown), p.Page, Style{Format: Markdown, Language: language})
	}
}

// A site makes pages whose links lead to pages of one format.
type site struct {
	*study.Tables
	format Format
}

type sitePage struct {
	name string
	Page
}

const (
	contents    = "index"
	layoutsFile = "moonlight-layouts.csv"
)

func pageFile(name string, format Format) string {
	if name == contents && format == Markdown {
		return "README.md" // which code hosts show for its folder
	}
	return name + "." + string(format)
}

func (s site) link(text engine.Message, name string) block.Link {
	return block.Link{Text: text, Target: pageFile(name, s.format)}
}

func (s site) pages() []sitePage {
	ranking, layouts := sitePage{"wonder-chances", s.rankingPage()}, sitePage{"moonlight", s.layoutPage()}
	meteor, gacha := sitePage{"meteor", s.meteorPage()}, sitePage{"gacha", s.gachaPage()}
	index := newPage(say("Reference tables"), nil, block.Paragraph(
		say("The odds of Anima Lotta's medal games and of complete gacha. Every figure is exact unless it is marked as sampled, and every table gives the command that reproduces it.")))
	add := func(p sitePage, summary engine.Message) {
		index.add(block.Heading(p.title), block.Paragraph(summary), block.Links{s.link(say("See the tables"), p.name)})
	}
	add(ranking, say("The seven known Moonlight layouts among the Stardust cards, with the published figures beside the exact ones."))
	add(layouts, say("The best and worst layouts, what each arrow is worth, where the bomb helps, and a verdict on four published findings."))
	add(meteor, say("Odds sheets of example cards, and the payout rate of each of the 21 chest patterns."))
	add(gacha, say("A worked example, and the cost of a set by its size and rate."))
	index.add(block.Heading(say("About these tables")),
		block.Paragraph(say("Konami publishes neither rules nor odds. The rules used here come from players' articles and were not checked on a real machine. This is not an official source.")),
		block.Paragraph(say("This command writes all the tables, in English and Japanese, as HTML, Markdown, CSV and JSON:")),
		block.Command("lotta tables --out tables"))
	return append([]sitePage{{contents, index}, ranking, layouts, meteor, gacha}, s.cardPages()...)
}

// frontPage lists the pages in each language, in that language.
func frontPage(pages []sitePage) Page {
	page := newPage(say("%s / %s", Japanese.Say(pages[0].title), English.Say(pages[0].title)), nil)
	for _, language := range []Language{Japanese, English} {
		in := func(m engine.Message) engine.Message { return say("%s", language.Say(m)) }
		page.add(block.Heading(in(say("The odds of Anima Lotta and complete gacha"))))
		for _, p := range pages {
			if p.name != contents && !strings.HasPrefix(p.name, cardPageName("")) {
				page.add(block.Links{{Text: in(p.title), Target: string(language) + "/" + pageFile(p.name, HTML)}})
			}
		}
	}
	return page
}

// framed returns the page with the links that lead about the HTML site.
func (p sitePage) framed(language Language) Page {
	other := English
	if language == English {
		other = Japanese
	}
	top := block.Links{{Text: say("%s", other.Say(say("Read in English"))), Target: "../" + string(other) + "/" + pageFile(p.name, HTML)}}
	formats := block.Links{{Text: say("%s", "Markdown"), Target: pageFile(p.name, Markdown)}}
	if p.name != contents {
		top = append(block.Links{{Text: say("All tables"), Target: pageFile(contents, HTML)}}, top...)
		formats = append(formats,
			block.Link{Text: say("%s", "CSV"), Target: pageFile(p.name, CSV)},
			block.Link{Text: say("%s", "JSON"), Target: "../data/" + pageFile(p.name, JSON)})
	}
	p.blocks = slices.Concat([]block.Block{top}, p.blocks, []block.Block{block.Heading(say("This page in other formats")), formats})
	return p.Page
}

// withoutLinks returns the page without its links to other pages, but with its credits.
func (p sitePage) withoutLinks() Page {
	p.blocks = slices.DeleteFunc(slices.Clone(p.blocks), func(b block.Block) bool {
		links, ok := b.(block.Links)
		return ok && !strings.HasPrefix(links[0].Target, "https:")
	})
	return p.Page
}

func credit(addresses ...string) (links block.Links) {
	for _, address := range addresses {
		links = append(links, block.Link{Text: say("%s", address), Target: "https://" + address})
	}
	return links
}

// ratioData is the JSON of an exact figure.
type ratioData struct {
	Fraction string  `json:"fraction"`
	Value    float64 `json:"value"`
}

func ratioOf(fraction *big.Rat) ratioData {
	value, _ := fraction.Float64()
	return ratioData{fraction.String(), value}
}
