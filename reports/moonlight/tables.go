package moonlight

import (
	"iter"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/wonder"
)

type tablesData struct {
	Sizes    []extremesData   `json:"by_arrows"`
	Arrows   []arrowValueData `json:"arrow_worth"`
	Bombs    []bombData       `json:"by_bomb"`
	Findings []finding        `json:"findings"`
}

type extremesData struct {
	Arrows int     `json:"arrows"`
	Best   tieData `json:"best"`
	Worst  tieData `json:"worst"`
}

type tieData struct {
	Layout  []int            `json:"layout"`
	Layouts int              `json:"layouts"`
	Clear   enumerate.Figure `json:"clear"`
	Win     enumerate.Figure `json:"win"`
}

type arrowValueData struct {
	Arrow int              `json:"arrow"`
	Mean  enumerate.Figure `json:"mean"`
	Last  enumerate.Figure `json:"last"`
}

const layoutsFile = "data/moonlight-layouts.csv"

// Tables returns the reference tables of all layouts under the standard rules. It also takes
// the odds with every arrow, and the card of Stardust that the article measures layouts by.
func Tables(all *enumerate.MoonlightTable, full *enumerate.MoonlightOdds, sixOpen wonder.Entry) []reports.NamedPage {
	t := newTables(all)
	t.data.Bombs = bombsData(full.Bombs)
	page := reports.NewPage(engine.Say("Moonlight: all 65,536 layouts"), &t.data,
		block.Paragraph(engine.Say("A layout is the set of arrows that are present. Every one of them was solved exactly. The arrows are numbered like this:")),
		layoutBoard(moonlight.All, engine.Message{}))
	page.Add(slices.Concat(lookUpContents(), t.extremes(), t.arrowValues(full))...)
	page.Add(block.Heading(engine.Say("Where the bomb helps")),
		block.Paragraph(engine.Say("The chance of clearing one game with all 16 arrows, by the bomb's balloon, counted from the top left.")),
		bombTable(full.Bombs), block.Command("lotta odds moonlight all --bomb 2,2"))
	page.Add(slices.Concat(t.findings(rankKnown(all), sixOpen), layoutsKey())...)
	page.Add(block.Heading(engine.Say("Rules and assumptions")), rules)
	return append([]reports.NamedPage{{
		Name: "moonlight", Page: page,
		Summary:   engine.Say("The best and worst layouts, what each arrow is worth, where the bomb helps, and a verdict on four published findings."),
		Downloads: map[string]iter.Seq[[]block.Value]{layoutsFile: t.layoutRows},
	}}, lookUpPages(all)...)
}

func (t *tables) extremes() []block.Block {
	columns := []engine.Message{engine.Say("Arrows"), engine.Say("Layout"), engine.Say("3 games"), engine.Say("Ties")}
	best, worst := block.Table{Columns: columns}, block.Table{Columns: columns}
	row := func(table *block.Table, layout moonlight.Layout) tieData {
		win, arrows, ties := t.Win(layout), layout.Count(), len(t.ties(layout))
		if arrows > 0 {
			table.Add(block.Count(arrows), block.Text(layout.String()), block.Rate(win), block.Count(ties))
		}
		return tieData{layout.Arrows(), ties, t.Clear(layout), win}
	}
	for arrows := range t.bySize {
		t.data.Sizes = append(t.data.Sizes, extremesData{arrows, row(&best, t.best(arrows)), row(&worst, t.worst(arrows))})
	}
	var drawn block.Gallery
	for _, arrows := range []int{4, 6, 8, 10, 12, 14} {
		layout := t.best(arrows)
		drawn = append(drawn, layoutBoard(layout, engine.Say("%d arrows: %s", arrows, block.Rate(t.Win(layout)))))
	}
	command := func(layout moonlight.Layout) block.Command {
		return block.Command("lotta odds moonlight " + layout.String())
	}
	return []block.Block{
		block.Heading(engine.Say("The best layout for each number of arrows")),
		block.Paragraph(engine.Say("The win rate within three games. Ties counts the layouts with just that rate, such as a mirror image; one of them is shown.")),
		best, drawn, command(t.best(10)),
		block.Heading(engine.Say("The worst layout for each number of arrows")),
		block.Paragraph(engine.Say("A layout at 0%% can never pop every balloon within eight balls.")),
		worst, command(t.worst(10)),
	}
}

func (t *tables) arrowValues(full *enumerate.MoonlightOdds) []block.Block {
	bars := block.Table{Columns: []engine.Message{engine.Say("Arrow"), engine.Say("As the last"), engine.Say("On average")}}
	for _, last := range full.Worth {
		row := arrowValueData{last.Arrow, figure.Exact(t.worth(last.Arrow)), last.Clear}
		t.data.Arrows = append(t.data.Arrows, row)
		bars.AddBar(row.Mean.Value(), block.Count(row.Arrow), block.Percent(row.Last, 3), block.Percent(row.Mean, 3))
	}
	return []block.Block{
		block.Heading(engine.Say("What each arrow is worth")),
		block.Paragraph(engine.Say("The percentage points that an arrow adds to the chance of clearing one game: as the last of the 16, and on average over the 32,768 layouts that lack it.")),
		bars, block.Command("lotta odds moonlight all --games 1"),
	}
}
