package sunshine

import (
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
	"github.com/lottaodds/lotta/reports/wonder"
)

// published holds the article's win rates of the worst and the best board, by their doubles.
var published = map[int]float64{sunshine.MinDoubles: .08, sunshine.MaxDoubles: .133}

var (
	rules  = block.Paragraph(engine.Say("Each ball moves a piece round a loop of 16 squares, by its number divided by 3 and rounded up, and at most by 8. The piece collects the animas where it lands, and 20 in three games win. Between games it stays, and two, three or four random empty squares get an anima, with chances of 85%%, 10%% and 5%%. The steps are fitted to the published figures, the chances are the article's estimate, and the rest of the refill is assumed."))
	credit = sheet.Credit("qiita.com/TEA437354/items/ac014c89fb45da984729")
)

type tablesData struct {
	Shuffled []oddsData `json:"shuffled"`
	Example  oddsData   `json:"example"`
}

// Tables returns the reference tables of sampled boards with each number of doubles, and of one exact board.
func Tables(shuffled []*enumerate.SunshineOdds, exact *enumerate.SunshineOdds) []reports.NamedPage {
	data := tablesData{Example: dataOf(exact)}
	wins := block.Table{Columns: []engine.Message{engine.Say("Doubles"), engine.Say("Published"), engine.Say("Sampled")}}
	for _, odds := range shuffled {
		doubles := odds.Question.Shuffled
		data.Shuffled = append(data.Shuffled, dataOf(odds))
		wins.AddBar(odds.Win.Value(), block.Count(doubles), sheet.Published(published[doubles]), block.Percent(odds.Win, 1))
	}
	example := exact.Question.Layout
	page := reports.NewPage(engine.Say("The Sunshine Wonder Chance"), data,
		block.Heading(engine.Say("The win rate by the number of doubles")),
		block.Paragraph(engine.Say("A real board has 18 animas, and a double is a square with two. These rates are means over every order of the squares. TEA437354's article gives about 8%% for the worst board and 13.3%% for the best.")),
		wins, sheet.SamplingNote(shuffled[0].Sampling), command(shuffled[len(shuffled)-1]),
		block.Heading(engine.Say("One board, exactly")),
		block.Paragraph(engine.Say("The order of the squares matters too, as the piece moves at most eight of them at a time. Any board can be solved like this one.")),
		board(example), figures(exact), totals(exact), block.Command("lotta odds sunshine "+example.String()),
		block.Heading(engine.Say("Rules and assumptions")), rules, credit,
	)
	return []reports.NamedPage{{
		Name: "sunshine", Page: page,
		Summary: engine.Say("The win rate by the number of doubles, beside the published figures, and the exact totals of one board."),
	}}
}

// command repeats a sample of shuffled boards.
func command(odds *enumerate.SunshineOdds) block.Command {
	return block.Command(fmt.Sprintf("lotta simulate sunshine random --doubles %d --trials %d --seed %d", odds.Question.Shuffled, odds.Sampling.Trials, odds.Sampling.Seed))
}

// Ranking returns the part of some sampled boards in the ranking of the Wonder Chances.
func Ranking(shuffled []*enumerate.SunshineOdds) (section wonder.Section) {
	type question struct {
		Game    string `json:"game"`
		Doubles int    `json:"doubles"`
	}
	for _, odds := range shuffled {
		doubles := odds.Question.Shuffled
		section.Entries = append(section.Entries, wonder.Entry{
			Question: question{"sunshine", doubles}, Game: engine.Say("Sunshine"), Variant: engine.Say("%d doubles, sampled", doubles),
			Win: odds.Win, PublishedWin: published[doubles],
		})
	}
	section.Blocks = []block.Block{
		block.Heading(engine.Say("Sunshine")), rules,
		block.Note(engine.Say("Sunshine's figures are means over shuffled boards. Any one board can be solved exactly.")),
		command(shuffled[len(shuffled)-1]), credit,
	}
	return section
}
