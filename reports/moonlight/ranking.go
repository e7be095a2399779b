package moonlight

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
	"github.com/lottaodds/lotta/reports/wonder"
)

const article = "qiita.com/TEA437354/items/61602956972910d9c423"

// knownLayouts are those that machines have shown, with the rates of article for one game and for three.
var knownLayouts = []struct {
	layout     moonlight.Layout // arrow n is bit n−1
	clear, win float64
}{
	{0b0001_0011_1111_1111, .033, .097}, // 1-10,13
	{0b0111_0011_1111_1111, .043, .123}, // 1-10,13-15
	{noMiddleRows, .052, .148},
	{0b0000_1011_1111_1111, .054, .153}, // 1-10,12
	{0b0111_1011_1101_1110, .069, .194}, // 2-5,7-10,12-15
	{0b0111_1100_0011_1110, .075, .209}, // 2-6,11-15
	{moonlight.All, .139, .362},
}

// A Rank is a layout's place among some layouts, itself included.
type Rank struct {
	name      engine.Message
	place, of int
}

// Caption words the rank in short.
func (r Rank) Caption() engine.Message {
	return engine.Say("No. %s of %s", block.Count(r.place), block.Count(r.of))
}

// Ranks ranks a layout among the real ones, among all, and among those with as many arrows.
func Ranks(all *enumerate.MoonlightTable, layout moonlight.Layout) []Rank {
	known := Rank{engine.Say("Rank beside the 7 real layouts"), 1, len(knownLayouts) + 1}
	for _, k := range knownLayouts {
		if k.layout == layout {
			known.name, known.of = engine.Say("Rank among the real layouts"), len(knownLayouts)
		} else if all.Clear(k.layout).Fraction().Cmp(all.Clear(layout).Fraction()) > 0 {
			known.place++
		}
	}
	place, peerPlace, peers := all.Rank(layout)
	return []Rank{known, {engine.Say("Rank among all"), place, moonlight.Layouts}, {engine.Say("Rank with as many arrows"), peerPlace, peers}}
}

// A known is one of knownLayouts with its odds.
type known struct {
	wonder.Entry
	layout moonlight.Layout
}

// rankKnown returns the known layouts from the best down.
func rankKnown(all *enumerate.MoonlightTable) (ranked []known) {
	type question struct {
		Game   string `json:"game"`
		Layout []int  `json:"layout"`
	}
	for _, k := range knownLayouts {
		ranked = append(ranked, known{wonder.Entry{
			Question: question{"moonlight", k.layout.Arrows()}, Game: engine.Say("Moonlight"), Variant: k.layout.Words(),
			Clear: all.Clear(k.layout), Win: all.Win(k.layout), PublishedClear: k.clear, PublishedWin: k.win,
		}, k.layout})
	}
	slices.SortStableFunc(ranked, func(a, b known) int { return b.Win.Fraction().Cmp(a.Win.Fraction()) })
	return ranked
}

// Ranking returns the part of the known layouts in the ranking of the Wonder Chances.
func Ranking(all *enumerate.MoonlightTable) (section wonder.Section) {
	var gallery block.Gallery
	for _, k := range rankKnown(all) {
		section.Entries = append(section.Entries, k.Entry)
		gallery = append(gallery, layoutBoard(k.layout, block.Percent(k.Win, 2).Message()))
	}
	section.Blocks = []block.Block{
		block.Heading(engine.Say("Moonlight")), rules,
		block.Paragraph(engine.Say("These seven layouts have been seen on real machines. Each is headed by its win rate.")), gallery,
		block.Command("lotta odds moonlight 1-10,12"),
		block.Note(engine.Say("The published figures are TEA437354's, from 1,000,000 sampled games. That program spares one neighbour of a bomb in one cell, which is worth at most 0.011 points; these tables follow the article's text.")),
		sheet.Credit(article),
	}
	return section
}

func layoutBoard(layout moonlight.Layout, caption engine.Message) block.Board {
	return scene{layout: layout, grid: moonlight.NewGrid(moonlight.NoBomb)}.board(caption)
}

var rules = block.Paragraph(engine.Say("Each of eight balls may fire an arrow, which pops the balloons on its line. The bomb pops its four neighbours, and the balloons then float up. Popping all 16 clears a game, and one clear in three games wins. It is assumed that the bomb is placed anew and at random in each game, that balls act one at a time, and that all three games have the same layout."))
