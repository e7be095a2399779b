package site

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/catalogue"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// withContents puts a page of contents before the others.
func withContents(pages []sheet.NamedPage) []sheet.NamedPage {
	index := sheet.New(say("Reference tables"), nil, block.Paragraph(
		say("The odds of Anima Lotta's medal games and of complete gacha. Every figure is exact unless it is marked as sampled, and every table gives the command that reproduces it.")))
	for _, p := range listed(pages) {
		index.Add(block.Heading(p.Title), block.Paragraph(p.Summary), block.Links{sheet.LinkTo(p.Name, say("See the tables"))})
	}
	index.Add(block.Heading(say("About these tables")),
		block.Paragraph(say("Konami publishes neither rules nor odds. The rules used here come from players' articles and were not checked on a real machine. This is not an official source.")),
		block.Paragraph(say("This command writes all the tables, in English and Japanese, as HTML, Markdown, CSV and JSON:")),
		block.Command("lotta tables --out tables"))
	return append([]sheet.NamedPage{{Name: contents, Page: index}}, pages...)
}

func listed(pages []sheet.NamedPage) []sheet.NamedPage {
	return slices.DeleteFunc(slices.Clone(pages), func(p sheet.NamedPage) bool { return p.Summary.Format == "" })
}

var toThePage = say("Work out your own odds")

// frontPage lists the pages in each language, in that language.
func frontPage(pages []sheet.NamedPage, home string) sheet.Page {
	title := say("Reference tables")
	page := sheet.New(say("%s / %s", catalogue.Japanese.Say(title), catalogue.English.Say(title)), nil)
	for _, language := range []catalogue.Language{catalogue.Japanese, catalogue.English} {
		in := func(m engine.Message) engine.Message { return say("%s", language.Say(m)) }
		page.Add(block.Heading(in(say("The odds of Anima Lotta and complete gacha"))))
		if home != "" {
			page.Add(block.Links{{Text: in(toThePage), Target: home + "?lang=" + string(language)}})
		}
		for _, p := range listed(pages) {
			page.Add(block.Links{sheet.LinkTo(string(language)+"/"+p.Name, in(p.Title))})
		}
	}
	return page
}

// framed returns a page with the links that lead about the HTML site.
func framed(p sheet.NamedPage, language catalogue.Language, home string) sheet.Page {
	other := catalogue.English
	if language == catalogue.English {
		other = catalogue.Japanese
	}
	top := block.Links{sheet.LinkTo("../"+string(other)+"/"+p.Name, say("%s", other.Say(say("Read in English"))))}
	formats := block.Links{{Text: say("%s", "Markdown"), Target: markdownFile(p.Name)}}
	if p.Name != contents {
		top = append(block.Links{sheet.LinkTo(contents, say("All tables"))}, top...)
		formats = append(formats,
			block.Link{Text: say("%s", "CSV"), Target: p.Name + ".csv"},
			block.Link{Text: say("%s", "JSON"), Target: "../data/" + p.Name + ".json"})
	}
	if home != "" {
		top = append(block.Links{{Text: toThePage, Target: "../" + home + "?lang=" + string(language)}}, top...)
	}
	p.Blocks = slices.Concat([]block.Block{top}, p.Blocks, []block.Block{block.Heading(say("This page in other formats")), formats})
	return p.Page
}

func say(format string, values ...any) engine.Message { return engine.Say(format, values...) }
