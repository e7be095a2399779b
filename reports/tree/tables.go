package tree

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// animaGames are Anima Tree's layouts, with the sampled figures that were published for them. 0 stands for none.
var animaGames = []struct {
	jump         int
	reach, apple [tree.Top]float64 // in percent
	runs         []string
}{{
	2, [...]float64{0, 81.21, 69.26, 54.20, 26.04, 10.66, 3.18, 0.50, 0.04},
	[...]float64{22.13, 24.47, 28.06, 12.53, 9.34, 5.48, 1.54, 0.39, 0.07},
	[]string{"21.93%", "4.40%", "1/113", "1/562", "1/2,765"},
}, {
	3, [...]float64{0, 81.18, 69.24, 58.80, 29.01, 12.56, 4.81, 0.93, 0.10},
	[...]float64{22.13, 24.48, 26.27, 12.24, 9.22, 7.06, 1.95, 0.57, 0.14},
	[]string{"26.64%", "6.78%", "1/58", "1/226", "1/898"},
}}

// heavenGames are the same for Heaven Tree.
var heavenGames = []struct {
	jumps, oddsUp []int
	win           float64
	rate          string
}{
	{[]int{2}, nil, .417, "53%"},
	{[]int{3}, nil, .488, ""},
	{[]int{2, 2}, nil, .481, ""},
	{[]int{3, 2}, nil, .541, ""},
	{[]int{2}, []int{2, 3}, 0, "≈70%"},
	{[]int{3, 2}, []int{5, 5}, 0, "122%"},
}

type tablesData struct {
	Games []oddsData `json:"games"`
}

// TableGames returns the games whose odds [Tables] takes, in that order.
func TableGames() (games []tree.Game) {
	for _, published := range animaGames {
		games = append(games, tree.Game{Jumps: []int{published.jump}})
	}
	for _, published := range heavenGames {
		games = append(games, tree.Game{Heaven: true, Jumps: published.jumps, OddsUp: published.oddsUp})
	}
	return games
}

// Tables returns the reference tables.
func Tables(solved []*enumerate.TreeOdds) []reports.NamedPage {
	var data tablesData
	page := reports.NewPage(engine.Say("Anima Tree and Heaven Tree"), &data,
		block.Paragraph(engine.Say("Exact figures beside the published ones, which were sampled. The rules were fitted to the rates of reaching each floor alone, so the apples and the runs put them to an independent test.")))
	for i, published := range animaGames {
		odds := solved[i]
		data.Games = append(data.Games, oddsDataOf(odds))
		page.Add(block.Heading(title(odds.Question.Game)), floorTable(odds, published.reach, published.apple), runTable(odds, published.runs),
			block.Command("lotta odds tree "+sheet.List(odds.Question.Jumps)))
	}
	wins := block.Table{Columns: []engine.Message{engine.Say("Jumps"), engine.Say("Wins"), engine.Say("Published")}}
	pays := block.Table{Columns: []engine.Message{engine.Say("Jumps"), engine.Say("Odds-ups"), engine.Say("Payout rate"), engine.Say("Published")}}
	for i, published := range heavenGames {
		odds := solved[len(animaGames)+i]
		data.Games = append(data.Games, oddsDataOf(odds))
		jumps := block.Text(sheet.List(published.jumps))
		pays.Add(jumps, block.Text(sheet.List(published.oddsUp)), block.Rate(*odds.PayoutRate), block.Text(published.rate))
		if published.oddsUp == nil { // they change no chance of winning
			wins.Add(jumps, block.Rate(odds.Win), sheet.Published(published.win))
		}
	}
	page.Add(block.Heading(engine.Say("Heaven Tree")), wins, pays, block.Paragraph(looseFit()), block.Command("lotta odds heaven 3,2 --odds-up 5,5"),
		block.Heading(engine.Say("Rules and assumptions")), block.Paragraph(rules()),
		sheet.Credit("medalgamefan.com/animalotta/page002.htm", "github.com/kurageBEAM/animalotta-title-atlas"))
	return []reports.NamedPage{{Name: "trees", Page: page, Summary: engine.Say("Floors, apples, runs and pay for every layout of jumps, beside the published samples.")}}
}

func floorTable(odds *enumerate.TreeOdds, reach, apple [tree.Top]float64) block.Table {
	published := func(percent float64) block.Value {
		if percent == 0 {
			return block.Value{}
		}
		return block.Percent(block.Float(percent/100), 2)
	}
	table := block.Table{Columns: []engine.Message{engine.Say("Floor"), engine.Say("Reached"), engine.Say("Published"), engine.Say("Apple won"), engine.Say("Published")}}
	for i := range tree.Top {
		table.Add(block.Count(i+1), block.Percent(odds.Reach[i], 3), published(reach[i]), block.Percent(odds.Apple[i], 3), published(apple[i]))
	}
	return table
}

func runTable(odds *enumerate.TreeOdds, published []string) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Floor"), engine.Say("Reached in a run"), engine.Say("Published")}}
	for i, reach := range odds.Runs {
		table.Add(block.Count((i+1)*enumerate.RunStride), block.Chance(reach), block.Text(published[i]))
	}
	return table
}
