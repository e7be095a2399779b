package reports

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type layoutTablesData struct {
	Sizes    []extremesData   `json:"by_arrows"`
	Arrows   []arrowValueData `json:"arrow_worth"`
	Bombs    []bombData       `json:"by_bomb"`
	Findings []findingData    `json:"findings"`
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
	Mean  ratio            `json:"mean"`
	Last  enumerate.Figure `json:"last"`
}

func (s site) layoutPage() Page {
	var data layoutTablesData
	page := newPage(say("Moonlight: all 65,536 layouts"), &data,
		block.Paragraph(say("A layout is the set of arrows that are present. Every one of them was solved exactly. The arrows are numbered like this:")),
		layoutBoard(moonlight.All, engine.Message{}))
	if s.format == HTML {
		page.add(block.Links{{Text: say("Every layout, as CSV"), Target: "../data/" + layoutsFile}})
	} else {
		page.add(block.Paragraph(say("lotta tables lists every layout in %s.", "data/"+layoutsFile)))
	}
	page.add(s.extremes(&data)...)
	page.add(s.arrowValues(&data)...)
	for _, bomb := range s.AllArrows.Bombs {
		data.Bombs = append(data.Bombs, bombData{bomb.Bomb.String(), bomb.Clear})
	}
	page.add(block.Heading(say("Where the bomb helps")),
		block.Paragraph(say("The chance of clearing one game with all 16 arrows, by the bomb's balloon, counted from the top left.")),
		bombTable(s.AllArrows.Bombs), block.Command("lotta odds moonlight all --bomb 2,2"))
	page.add(s.findings(&data)...)
	page.add(block.Heading(say("Rules and assumptions")), moonlightRules())
	return page
}

func (s site) extremes(data *layoutTablesData) []block.Block {
	all := s.Layouts
	columns := []engine.Message{say("Arrows"), say("Layout"), say("3 games"), say("Ties")}
	best, worst := block.Table{Columns: columns}, block.Table{Columns: columns}
	row := func(table *block.Table, arrows int, t tie) tieData {
		win := all.Win(t.layout)
		if arrows > 0 {
			table.Add(block.Count(arrows), block.Text(t.layout.String()), block.Rate(win), block.Count(t.layouts))
		}
		return tieData{append([]int{}, t.layout.Arrows()...), t.layouts, all.Clear(t.layout), win}
	}
	for arrows, size := range s.summary.sizes {
		data.Sizes = append(data.Sizes, extremesData{arrows, row(&best, arrows, size.best), row(&worst, arrows, size.worst)})
	}
	var drawn block.Gallery
	for _, arrows := range []int{4, 6, 8, 10, 12, 14} {
		layout := s.summary.sizes[arrows].best.layout
		drawn = append(drawn, layoutBoard(layout, say("%d arrows: %s", arrows, block.Rate(all.Win(layout)))))
	}
	command := func(t tie) block.Command { return block.Command("lotta odds moonlight " + t.layout.String()) }
	return []block.Block{
		block.Heading(say("The best layout for each number of arrows")),
		block.Paragraph(say("The win rate within three games. Ties counts the layouts with just that rate, such as a mirror image; one of them is shown.")),
		best, drawn, command(s.summary.sizes[10].best),
		block.Heading(say("The worst layout for each number of arrows")),
		block.Paragraph(say("A layout at 0%% can never pop every balloon within eight balls.")),
		worst, command(s.summary.sizes[10].worst),
	}
}

func (s site) arrowValues(data *layoutTablesData) []block.Block {
	bars := block.Bars{Table: block.Table{Columns: []engine.Message{say("Arrow"), say("As the last"), say("On average")}}}
	for i, mean := range s.summary.worths {
		row := arrowValueData{i + 1, ratio{mean}, s.AllArrows.Arrows[i].Clear}
		data.Arrows = append(data.Arrows, row)
		bars.Add(row.Mean.Value(), block.Count(i+1), block.Percent(row.Last, 3), block.Percent(row.Mean, 3))
	}
	return []block.Block{
		block.Heading(say("What each arrow is worth")),
		block.Paragraph(say("The percentage points that an arrow adds to the chance of clearing one game: as the last of the 16, and on average over the 32,768 layouts that lack it.")),
		bars, block.Command("lotta odds moonlight all --games 1"),
	}
}
