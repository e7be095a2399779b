package moonlight

import (
	"context"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type tablesData struct {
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
	Mean  enumerate.Figure `json:"mean"`
	Last  enumerate.Figure `json:"last"`
}

// tables are the solved figures, with what their pages conclude from them.
type tables struct {
	*study.Tables
	ranking []wonderChance
	summary *layoutSummary
	judged  findings
}

func newTables(solved *study.Tables) tables {
	s := tables{Tables: solved, ranking: rankWonderChances(solved), summary: summarise(solved.Layouts)}
	s.judged = judge(s.ranking, s.summary)
	return s
}

// Tables solves the reference tables.
func Tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	var solved study.Tables
	if err := solved.SolveWonderChances(ctx, options); err != nil {
		return nil, err
	}
	return tablePages(&solved), nil
}

// tablePages returns the game's reference tables, and the ranking of all Wonder Chances.
func tablePages(solved *study.Tables) []reports.NamedPage {
	s := newTables(solved)
	return append([]reports.NamedPage{s.rankingPage(), {
		Name: "moonlight", Page: s.layoutPage(),
		Summary:   engine.Say("The best and worst layouts, what each arrow is worth, where the bomb helps, and a verdict on four published findings."),
		Downloads: map[string]func() reports.Page{layoutsFile: func() reports.Page { return layoutsPage(s.Layouts) }},
	}}, lookUpPages(s.Layouts)...)
}

const layoutsFile = "data/moonlight-layouts.csv"

func (s tables) layoutPage() reports.Page {
	var data tablesData
	page := reports.NewPage(engine.Say("Moonlight: all 65,536 layouts"), &data,
		block.Paragraph(engine.Say("A layout is the set of arrows that are present. Every one of them was solved exactly. The arrows are numbered like this:")),
		layoutBoard(moonlight.All, engine.Message{}))
	page.Add(lookUpContents()...)
	page.Add(s.extremes(&data)...)
	page.Add(s.arrowValues(&data)...)
	for _, bomb := range s.AllArrows.Bombs {
		data.Bombs = append(data.Bombs, bombData{bomb.Bomb.String(), bomb.Clear})
	}
	page.Add(block.Heading(engine.Say("Where the bomb helps")),
		block.Paragraph(engine.Say("The chance of clearing one game with all 16 arrows, by the bomb's balloon, counted from the top left.")),
		bombTable(s.AllArrows.Bombs), block.Command("lotta odds moonlight all --bomb 2,2"))
	page.Add(s.findings(&data)...)
	page.Add(layoutsKey()...)
	page.Add(block.Heading(engine.Say("Rules and assumptions")), rulesParagraph())
	return page
}

func (s tables) extremes(data *tablesData) []block.Block {
	all := s.Layouts
	columns := []engine.Message{engine.Say("Arrows"), engine.Say("Layout"), engine.Say("3 games"), engine.Say("Ties")}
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
		drawn = append(drawn, layoutBoard(layout, engine.Say("%d arrows: %s", arrows, block.Rate(all.Win(layout)))))
	}
	command := func(t tie) block.Command { return block.Command("lotta odds moonlight " + t.layout.String()) }
	return []block.Block{
		block.Heading(engine.Say("The best layout for each number of arrows")),
		block.Paragraph(engine.Say("The win rate within three games. Ties counts the layouts with just that rate, such as a mirror image; one of them is shown.")),
		best, drawn, command(s.summary.sizes[10].best),
		block.Heading(engine.Say("The worst layout for each number of arrows")),
		block.Paragraph(engine.Say("A layout at 0%% can never pop every balloon within eight balls.")),
		worst, command(s.summary.sizes[10].worst),
	}
}

func (s tables) arrowValues(data *tablesData) []block.Block {
	bars := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Arrow"), engine.Say("As the last"), engine.Say("On average")}}}
	for i, mean := range s.summary.worths {
		row := arrowValueData{i + 1, figure.Exact(mean), s.AllArrows.Arrows[i].Clear}
		data.Arrows = append(data.Arrows, row)
		bars.Add(row.Mean.Value(), block.Count(i+1), block.Percent(row.Last, 3), block.Percent(row.Mean, 3))
	}
	return []block.Block{
		block.Heading(engine.Say("What each arrow is worth")),
		block.Paragraph(engine.Say("The percentage points that an arrow adds to the chance of clearing one game: as the last of the 16, and on average over the 32,768 layouts that lack it.")),
		bars, block.Command("lotta odds moonlight all --games 1"),
	}
}
