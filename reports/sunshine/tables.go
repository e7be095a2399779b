package sunshine

import (
	"context"
	"fmt"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/sunshine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Article is the source of the rules, and of Published.
const Article = "qiita.com/TEA437354/items/ac014c89fb45da984729"

// Published holds the article's win rates of the worst and the best board, by their doubles.
var Published = map[int]float64{sunshine.MinDoubles: .08, sunshine.MaxDoubles: .133}

// RulesParagraph sums up the rules for the reference tables.
var RulesParagraph = block.Paragraph(engine.Say("Sunshine: each ball moves a piece round a loop of 16 squares, by its number divided by 3 and rounded up, and at most by 8. The piece collects the animas where it lands, and 20 in three games win. Between games it stays, and two, three or four random empty squares get an anima, with chances of 85%%, 10%% and 5%%. The steps are fitted to the published figures, the chances are the article's estimate, and the rest of the refill is assumed."))

// example has nine doubles, which makes it one of the quickest to count.
var example = sunshine.Layout{0, 2, 2, 0, 2, 0, 2, 2, 0, 2, 0, 2, 2, 0, 2, 0}

// exampleMemory is enough for two threads, and a little over the least that a user may allow.
const exampleMemory = 192 << 20

type tablesData struct {
	Shuffled []oddsData `json:"shuffled"`
	Example  oddsData   `json:"example"`
}

// Tables solves the reference tables.
func Tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	var solved study.Tables
	if err := solved.SolveSunshine(ctx, []int{4, 5, 6, 7, 8, 9}, options); err != nil {
		return nil, err
	}
	options.Memory = exampleMemory // so that no setting leaves the tables without it
	exact, err := enumerate.Sunshine(ctx, enumerate.SunshineQuestion{Layout: example, Rules: sunshine.Rules{Games: engine.Games}}, options)
	if err != nil {
		return nil, err
	}
	return []reports.NamedPage{{
		Name: "sunshine", Page: tablesPage(solved.Sunshine, exact),
		Summary: engine.Say("The win rate by the number of doubles, beside the published figures, and the exact totals of one board."),
	}}, nil
}

func tablesPage(shuffled []*enumerate.SunshineOdds, exact *enumerate.SunshineOdds) reports.Page {
	data := tablesData{Example: dataOf(exact)}
	wins := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Doubles"), engine.Say("Sampled"), engine.Say("Published")}}}
	for _, odds := range shuffled {
		doubles := odds.Question.Shuffled
		data.Shuffled = append(data.Shuffled, dataOf(odds))
		wins.Add(odds.Win.Value(), block.Count(doubles), block.Percent(odds.Win, 1), sheet.Published(Published[doubles]))
	}
	sampling := shuffled[0].Sampling
	return reports.NewPage(engine.Say("The Sunshine Wonder Chance"), data,
		block.Heading(engine.Say("The win rate by the number of doubles")),
		block.Paragraph(engine.Say("A real board has 18 animas, and a double is a square with two. These rates are means over every order of the squares. TEA437354's article gives about 8%% for the worst board and 13.3%% for the best.")),
		wins, sheet.SamplingNote(sampling),
		block.Command(fmt.Sprintf("lotta simulate sunshine random --doubles 9 --trials %d --seed %d", sampling.Trials, sampling.Seed)),
		block.Heading(engine.Say("One board, exactly")),
		block.Paragraph(engine.Say("The order of the squares matters too, as the piece moves at most eight of them at a time. Any board can be solved like this one.")),
		board(example), figures(exact), totals(exact), block.Command("lotta odds sunshine "+example.String()),
		block.Heading(engine.Say("Rules and assumptions")), RulesParagraph, sheet.Credit(Article),
	)
}
