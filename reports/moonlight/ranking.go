package moonlight

import (
	"cmp"
	"slices"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
	"github.com/lottaodds/lotta/reports/sunshine"
)

// A wonderChance is a Moonlight layout that machines have shown, a Stardust card,
// or Sunshine's shuffled boards.
type wonderChance struct {
	Game    string `json:"game"`
	Arrows  []int  `json:"layout,omitempty"`
	Open    int    `json:"open,omitempty"`
	Double  int    `json:"double,omitempty"`
	Doubles int    `json:"doubles,omitempty"`

	// In one game, and within three. A published 0 means that none was. Sunshine cannot be won in one.
	Clear          enumerate.Figure `json:"clear,omitzero"`
	Win            enumerate.Figure `json:"win"`
	PublishedClear float64          `json:"published_clear,omitempty"`
	PublishedWin   float64          `json:"published_win,omitempty"`

	layout moonlight.Layout // 0 for the other games
}

// publishedStardust holds the win rates of medalgamefan.com, by open cells and
// then by those with two numbers. 0 means that it gives none.
var publishedStardust = [stardust.Cells + 1][2]float64{1: {.685, .907}, 4: {.205}, 5: {.133}, 6: {.085}}

// rankWonderChances puts the best first.
func rankWonderChances(solved *study.Tables) (ranking []wonderChance) {
	for _, known := range knownLayouts {
		ranking = append(ranking, wonderChance{
			Game: "moonlight", Arrows: known.layout.Arrows(), layout: known.layout,
			Clear: solved.Layouts.Clear(known.layout), Win: solved.Layouts.Win(known.layout),
			PublishedClear: known.clear, PublishedWin: known.win,
		})
	}
	for _, odds := range solved.Stardust {
		card := odds.Card
		ranking = append(ranking, wonderChance{
			Game: "stardust", Open: card.Open, Double: card.Double,
			Clear: odds.WinBy[0], Win: odds.Win, PublishedWin: publishedStardust[card.Open][card.Double],
		})
	}
	for _, odds := range solved.Sunshine {
		doubles := odds.Question.Shuffled
		ranking = append(ranking, wonderChance{Game: "sunshine", Doubles: doubles, Win: odds.Win, PublishedWin: sunshine.Published[doubles]})
	}
	slices.SortStableFunc(ranking, func(a, b wonderChance) int { return cmp.Compare(b.Win.Value(), a.Win.Value()) })
	return ranking
}

func (s tables) rankingPage() reports.NamedPage {
	data := struct {
		Ranking []wonderChance `json:"ranking"`
	}{s.ranking}
	columns := []engine.Message{engine.Say("Wonder Chance"), engine.Say("Exact"), engine.Say("Published")}
	clears := block.Bars{Table: block.Table{Columns: columns}}
	wins := block.Bars{Table: block.Table{Columns: []engine.Message{columns[0], engine.Say("Win rate"), columns[2]}}}
	var gallery block.Gallery
	for i, w := range s.ranking {
		win := block.Percent(w.Win, 3)
		if w.Doubles > 0 {
			win = block.Percent(w.Win, 1)
		}
		wins.Add(w.Win.Value(), rankedName(i+1, w), win, sheet.Published(w.PublishedWin))
		if w.layout != 0 {
			gallery = append(gallery, layoutBoard(w.layout, engine.Say("No. %d: %s", i+1, block.Percent(w.Win, 2))))
		}
	}
	byClear := func(a, b wonderChance) int { return b.Clear.Fraction().Cmp(a.Clear.Fraction()) }
	atOnce := slices.DeleteFunc(slices.Clone(s.ranking), func(w wonderChance) bool { return w.Doubles > 0 })
	for i, w := range slices.SortedStableFunc(slices.Values(atOnce), byClear) {
		clears.Add(w.Clear.Value(), rankedName(i+1, w), block.Percent(w.Clear, 3), sheet.Published(w.PublishedClear))
	}
	page := reports.NewPage(engine.Say("Wonder Chance ranking"), data,
		block.Paragraph(engine.Say("The exact chance of winning each Wonder Chance within its three games, beside the figure that players have published.")),
		wins,
		block.Note(engine.Say("Sunshine's figures are sampled, over shuffled boards, and their brackets hold 95%% intervals. Any one board can be solved exactly.")),
		block.Command("lotta odds moonlight 1-10,12"), block.Command("lotta odds stardust 6"),
		block.Command("lotta simulate sunshine random --doubles 9 --trials 100000 --seed 1"),
		block.Heading(engine.Say("The seven known Moonlight layouts")),
		block.Paragraph(engine.Say("These have been seen on real machines. Each is headed by its place in the ranking and its win rate.")),
		gallery,
		block.Heading(engine.Say("Winning in the first game")), clears,
		block.Command("lotta odds moonlight 1-10,12 --games 1"), block.Command("lotta odds stardust 6 --games 1"),
		block.Heading(engine.Say("Rules and assumptions")), rulesParagraph(),
		block.Paragraph(engine.Say("Stardust: three games of eight balls from 25 pockets. Each open cell holds one number, or two of which either will do. Marks carry over from game to game, and filling every cell wins.")),
		sunshine.RulesParagraph,
		block.Note(engine.Say("The published figures for Moonlight are TEA437354's, from 1,000,000 sampled games. That program spares one neighbour of a bomb in one cell, which is worth at most 0.011 points; these tables follow the article's text. Those for Stardust are from medalgamefan.com, and those for Sunshine from another article by TEA437354.")),
		sheet.Credit(article, "medalgamefan.com", sunshine.Article),
	)
	return reports.NamedPage{
		Name: "wonder-chances", Page: page,
		Summary: engine.Say("The seven known Moonlight layouts among the Stardust cards and Sunshine boards, with the published figures beside the exact ones."),
	}
}

func rankedName(place int, w wonderChance) block.Value {
	switch {
	case w.layout != 0:
		return block.Value{Shown: engine.Say("%d. %s", place, engine.Say("Moonlight")), Aside: engine.Say("%s", w.layout.String())}
	case w.Doubles > 0:
		return block.Value{Shown: engine.Say("%d. %s", place, engine.Say("Sunshine")), Aside: engine.Say("%d doubles, sampled", w.Doubles)}
	case w.Double > 0:
		return block.Value{Shown: engine.Say("%d. %s", place, engine.Say("Stardust")), Aside: engine.Say("%d open, two numbers", w.Open)}
	}
	return block.Value{Shown: engine.Say("%d. %s", place, engine.Say("Stardust")), Aside: engine.Say("%d open", w.Open)}
}

func layoutBoard(layout moonlight.Layout, caption engine.Message) block.Board {
	return scene{layout: layout, grid: moonlight.NewGrid(moonlight.NoBomb)}.board(caption)
}

func rulesParagraph() block.Paragraph {
	return block.Paragraph(engine.Say("Moonlight: each of eight balls may fire an arrow, which pops the balloons on its line. The bomb pops its four neighbours, and the balloons then float up. Popping all 16 clears a game, and one clear in three games wins. It is assumed that the bomb is placed anew and at random in each game, that balls act one at a time, and that all three games have the same layout."))
}
