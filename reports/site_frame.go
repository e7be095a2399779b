package reports

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

var siteSubject = engine.Say("The odds of Anima Lotta and complete gacha")

func (s Site) title() engine.Message {
	if s.Title == "" {
		return engine.Say("Reference tables")
	}
	return engine.Say("%s", s.Title)
}

// withContents puts a page of contents before the others.
func (s Site) withContents() []NamedPage {
	index := NewPage(s.title(), nil, block.Paragraph(
		engine.Say("The odds of Anima Lotta's medal games and of complete gacha. Every figure is exact unless it is marked as sampled, and every table gives the command that reproduces it.")))
	for _, p := range s.listed() {
		index.Add(block.Heading(p.Title), block.Paragraph(p.Summary), block.Links{sheet.LinkTo(p.Name, engine.Say("See the tables"))})
	}
	index.Add(block.Heading(engine.Say("About these tables")),
		block.Paragraph(engine.Say("Konami publishes neither rules nor odds. The rules used here come from players' articles and were not checked on a real machine. This is not an official source.")),
		block.Paragraph(engine.Say("This command writes all the tables, in English and Japanese, as HTML, Markdown, CSV and JSON:")),
		block.Command("lotta tables --out tables"))
	return append([]NamedPage{{Name: contents, Page: index}}, s.Pages...)
}

func (s Site) listed() []NamedPage {
	return slices.DeleteFunc(slices.Clone(s.Pages), func(p NamedPage) bool { return p.Summary.Format == "" })
}

var toThePage = engine.Say("Work out your own odds")

// frontPage lists the pages in each language, in that language.
func (s Site) frontPage() Page {
	page := NewPage(inBoth(s.title()), nil)
	page.Preview = &block.Preview{Site: page.Title, Summary: inBoth(siteSubject)}
	for _, language := range []Language{Japanese, English} {
		in := func(m engine.Message) engine.Message { return engine.Say("%s", language.Say(m)) }
		page.Add(block.Heading(in(siteSubject)))
		if s.Home != "" {
			page.Add(block.Links{{Text: in(toThePage), Target: s.Home + "?lang=" + string(language)}})
		}
		for _, p := range s.listed() {
			page.Add(block.Links{sheet.LinkTo(string(language)+"/"+p.Name, in(p.Title))})
		}
	}
	return page
}

// inBoth words a message in Japanese and in English, or once if they are the same.
func inBoth(m engine.Message) engine.Message {
	if japanese, english := Japanese.Say(m), English.Say(m); japanese != english {
		return engine.Say("%s / %s", japanese, english)
	}
	return m
}

// summary describes a page for a link to it: as the contents do, or else by its first lead figure.
func summary(p NamedPage) engine.Message {
	if p.Summary.Format != "" {
		return p.Summary
	}
	for _, figure := range p.Figures() {
		if figure.Lead {
			return engine.Say("%s: %s", figure.Name, figure.Value)
		}
	}
	return siteSubject
}

// framed returns a page with the links that lead about the HTML site.
func (s Site) framed(p NamedPage, language Language) Page {
	p.Preview = &block.Preview{Site: s.title(), Summary: summary(p)}
	other := English
	if language == English {
		other = Japanese
	}
	top := block.Links{sheet.LinkTo("../"+string(other)+"/"+p.Name, engine.Say("%s", other.Say(engine.Say("Read in English"))))}
	formats := block.Links{{Text: engine.Say("%s", "Markdown"), Target: markdownFile(p.Name)}}
	if p.Name != contents {
		top = append(block.Links{sheet.LinkTo(contents, engine.Say("All tables"))}, top...)
		formats = append(formats,
			block.Link{Text: engine.Say("%s", "CSV"), Target: p.Name + ".csv"},
			block.Link{Text: engine.Say("%s", "JSON"), Target: "../data/" + p.Name + ".json"})
	}
	if s.Home != "" {
		home := "../" + s.Home + "?lang=" + string(language)
		if p.Game != "" {
			home += "#view=" + p.Game
		}
		top = append(block.Links{{Text: toThePage, Target: home}}, top...)
	}
	p.Blocks = slices.Concat([]block.Block{top}, p.Blocks, []block.Block{block.Heading(engine.Say("This page in other formats")), formats})
	return p.Page
}
