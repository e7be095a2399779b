package reports

import (
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A site is the tables' results, with what its pages conclude from them.
type site struct {
	*study.Tables
	ranking []wonderChance
	summary *layoutSummary
	judged  findings
	format  Format // of the pages that links lead to
}

func newSite(tables *study.Tables) site {
	s := site{Tables: tables, ranking: rankWonderChances(tables), summary: summarise(tables.Layouts)}
	s.judged = judge(s.ranking, s.summary)
	return s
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

func (s site) pages(format Format) []sitePage {
	s.format = format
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
