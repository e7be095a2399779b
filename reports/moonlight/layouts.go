package moonlight

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// tables sum up all layouts, and gather the JSON of their page.
type tables struct {
	*enumerate.MoonlightTable
	data  tablesData
	sizes [moonlight.Arrows + 1]struct{ best, worst tie } // by the number of arrows
	// worths hold what arrows 1 to 16 add to the chance of clearing one game, on
	// average over the layouts that lack them.
	worths [moonlight.Arrows]*big.Rat
}

// A tie is the first, by its bits, of some layouts with the same odds.
type tie struct {
	layout  moonlight.Layout
	layouts int
}

func summarise(all *enumerate.MoonlightTable) *tables {
	t := &tables{MoonlightTable: all}
	for layout := range everyLayout {
		size := &t.sizes[layout.Count()]
		size.best.meet(layout, t.compare(layout, size.best.layout))
		size.worst.meet(layout, t.compare(size.worst.layout, layout))
	}
	for i := range t.worths {
		var gain, games int64
		for layout := range everyLayout {
			if !layout.Has(i + 1) {
				with, each := all.Count(layout.With(i + 1))
				without, _ := all.Count(layout)
				gain, games = gain+int64(with)-int64(without), games+int64(each)
			}
		}
		t.worths[i] = big.NewRat(gain, games)
	}
	return t
}

// meet takes in a layout that beats the tie (above 0), joins it (0) or loses to it.
func (t *tie) meet(layout moonlight.Layout, beats int) {
	switch {
	case t.layouts == 0 || beats > 0:
		*t = tie{layout, 1}
	case beats == 0:
		t.layouts++
	}
}

func (t *tables) compare(a, b moonlight.Layout) int {
	clearsA, _ := t.Count(a)
	clearsB, _ := t.Count(b)
	return cmp.Compare(clearsA, clearsB)
}

func everyLayout(yield func(moonlight.Layout) bool) {
	for bits := range moonlight.Layouts {
		if !yield(moonlight.Layout(bits)) {
			return
		}
	}
}

// layoutColumns are the headings of the list of all layouts, which are the same in every language.
var layoutColumns = []struct {
	key     string
	meaning engine.Message
}{
	{"layout", engine.Say("The arrows present")},
	{"arrows", engine.Say("How many they are")},
	{"rank", engine.Say("The place among all layouts; equals share one")},
	{"clears", engine.Say("How many of the games are cleared")},
	{"games", engine.Say("The equally likely games: every ordered draw, with each place of the bomb")},
	{"clear", engine.Say("The chance of clearing one game, from 0 to 1: clears ÷ games")},
	{"win", engine.Say("The chance of a clear within three games, from 0 to 1")},
}

// layoutsKey leads to the list of all layouts, and explains it.
func layoutsKey() []block.Block {
	key := block.Table{Columns: []engine.Message{engine.Say("Heading"), engine.Say("Meaning")}}
	for _, column := range layoutColumns {
		key.Add(block.Text(column.key), block.Words(column.meaning))
	}
	return []block.Block{
		block.Heading(engine.Say("Every layout in one file")),
		block.Paragraph(engine.Say("lotta tables lists every layout in %s.", layoutsFile)), key,
		block.Links{{Text: engine.Say("Every layout, as CSV"), Target: "../" + layoutsFile}},
	}
}

func layoutsPage(all *enumerate.MoonlightTable) reports.Page {
	var table block.Table
	for _, column := range layoutColumns {
		table.Columns = append(table.Columns, engine.Say("%s", column.key))
	}
	counts := make([]uint64, moonlight.Layouts)
	for layout := range counts {
		counts[layout], _ = all.Count(moonlight.Layout(layout))
	}
	slices.Sort(counts)
	for bits := range counts {
		layout := moonlight.Layout(bits)
		clears, games := all.Count(layout)
		noBetter, _ := slices.BinarySearch(counts, clears+1)
		table.Add(block.Text(layout.String()), block.Count(layout.Count()), block.Count(len(counts)-noBetter+1),
			block.Count(clears), block.Count(games), block.Rate(all.Clear(layout)), block.Rate(all.Win(layout)))
	}
	return reports.NewPage(engine.Message{}, nil, table)
}
