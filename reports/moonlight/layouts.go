package moonlight

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// tables sum up all layouts, and gather the JSON of their page.
type tables struct {
	*enumerate.MoonlightTable
	bySize [moonlight.Arrows + 1][]moonlight.Layout // by the number of arrows
	data   tablesData
}

func newTables(all *enumerate.MoonlightTable) *tables {
	t := &tables{MoonlightTable: all}
	for bits := range moonlight.Layouts {
		layout := moonlight.Layout(bits)
		t.bySize[layout.Count()] = append(t.bySize[layout.Count()], layout)
	}
	return t
}

func (t *tables) compare(a, b moonlight.Layout) int {
	clearsA, _ := t.Count(a)
	clearsB, _ := t.Count(b)
	return cmp.Compare(clearsA, clearsB)
}

// ties returns the layouts that have as many arrows as one, and the same odds.
func (t *tables) ties(layout moonlight.Layout) []moonlight.Layout {
	return slices.DeleteFunc(slices.Clone(t.bySize[layout.Count()]), func(other moonlight.Layout) bool { return t.compare(layout, other) != 0 })
}

func (t *tables) best(arrows int) moonlight.Layout {
	return slices.MaxFunc(t.bySize[arrows], t.compare)
}
func (t *tables) worst(arrows int) moonlight.Layout {
	return slices.MinFunc(t.bySize[arrows], t.compare)
}

// worth returns what an arrow adds to the chance of clearing one game, on average over the layouts that lack it.
func (t *tables) worth(arrow int) *big.Rat {
	var gain, games int64
	for bits := range moonlight.Layouts {
		if layout := moonlight.Layout(bits); !layout.Has(arrow) {
			with, each := t.Count(layout.With(arrow))
			without, _ := t.Count(layout)
			gain, games = gain+int64(with)-int64(without), games+int64(each)
		}
	}
	return big.NewRat(gain, games)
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

// layoutRows yields the list of all layouts, after its headings.
func (t *tables) layoutRows(yield func([]block.Value) bool) {
	var row []block.Value
	for _, column := range layoutColumns {
		row = append(row, block.Text(column.key))
	}
	counts := make([]uint64, moonlight.Layouts)
	for layout := range counts {
		counts[layout], _ = t.Count(moonlight.Layout(layout))
	}
	slices.Sort(counts)
	for bits := 0; yield(row) && bits < len(counts); bits++ {
		layout := moonlight.Layout(bits)
		clears, games := t.Count(layout)
		noBetter, _ := slices.BinarySearch(counts, clears+1)
		row = append(row[:0], block.Text(layout.String()), block.Count(layout.Count()), block.Count(len(counts)-noBetter+1),
			block.Count(clears), block.Count(games), block.Rate(t.Clear(layout)), block.Rate(t.Win(layout)))
	}
}
