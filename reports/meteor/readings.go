package meteor

import (
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// readingData spells a reading of the rules as the flags of the same names do.
type readingData struct {
	Blast   string `json:"blast"`
	Meteor  string `json:"meteor"`
	Batches string `json:"batches"`
}

func readingDataOf(r study.Reading) readingData {
	return readingData{r.Blast.String(), r.Flight.String(), r.Batches.String()}
}

func readingColumns(more ...engine.Message) []engine.Message {
	return append([]engine.Message{engine.Say("Blast"), engine.Say("Meteor's path"), engine.Say("Batches")}, more...)
}

func (r readingData) row(more ...block.Value) []block.Value {
	words := map[string]engine.Message{
		"square": engine.Say("3×3"), "cross": engine.Say("Cross"), "down": engine.Say("Downwards"), "through": engine.Say("Whole diagonal"), "bounce": engine.Say("Turns at walls"),
	}
	batches := block.Text(r.Batches)
	if strings.Trim(r.Batches, "1+") == "" {
		batches = block.Words(engine.Say("One by one"))
	}
	return append([]block.Value{block.Words(words[r.Blast]), block.Words(words[r.Meteor]), batches}, more...)
}

type readingRateData struct {
	readingData
	PayoutRate enumerate.Figure `json:"payout_rate"`
}

// WithReadings returns a page of [Odds] or [Why], followed by the payout rate under each reading of the rules.
func WithReadings(page reports.Page, rates []study.ReadingRate) reports.Page {
	data := page.Data.(oddsData)
	bars := block.Table{Columns: readingColumns(engine.Say("Payout rate (sampled)"))}
	for _, rate := range rates {
		reading := readingDataOf(rate.Reading)
		data.Readings = append(data.Readings, readingRateData{reading, rate.PayoutRate})
		bars.AddBar(rate.PayoutRate.Value(), reading.row(block.Percent(rate.PayoutRate, 0))...)
	}
	page.Data = data
	page.Add(block.Heading(engine.Say("If the rules are read another way")), bars,
		block.Note(engine.Say("The first row is the reading of this report. Brackets hold 95%% intervals. The standard reading, 3×3 and downwards in batches of 3+2+1+1+1, is the one that was fitted to published rates.")))
	return page
}

// agreeing returns the readings under which a record's draw pays what the machine did.
func (r reviewedRow) agreeing() []readingData {
	readings := []readingData{}
	for _, replay := range r.Replays {
		if replay.Payout == r.Won {
			readings = append(readings, readingDataOf(replay.Reading))
		}
	}
	return readings
}

// scoreData counts the games that a reading gets right, among those that have a win.
type scoreData struct {
	readingData
	Agrees int `json:"agrees"`
	Games  int `json:"games"`
}

// scores returns the best first.
func scores(games []study.ReviewedGame) (all []scoreData) {
	for _, g := range games {
		for _, replay := range g.Replays {
			reading := readingDataOf(replay.Reading)
			i := slices.IndexFunc(all, func(s scoreData) bool { return s.readingData == reading })
			if i < 0 {
				i, all = len(all), append(all, scoreData{readingData: reading})
			}
			if all[i].Games++; replay.Payout == g.Won {
				all[i].Agrees++
			}
		}
	}
	slices.SortStableFunc(all, func(a, b scoreData) int { return b.Agrees - a.Agrees })
	return all
}

// rulesCheck sets the replays beside what the machine paid, if any record says.
func rulesCheck(rows []reviewedRow) (blocks []block.Block) {
	var games []study.ReviewedGame
	differing := 0
	for _, row := range rows {
		if !row.Recorded {
			continue
		}
		if games = append(games, *row.ReviewedGame); row.Won != row.Payout {
			differing++
			blocks = append(blocks, disagreement(row)...)
		}
	}
	if len(games) == 0 {
		return nil
	}
	verdict := engine.Say("The replay pays what the machine did in %d of %d games.", len(games)-differing, len(games))
	var summary block.Block = block.Paragraph(verdict)
	if differing > 0 {
		summary = block.Caveat(sheet.Sentences(verdict,
			engine.Say("First check the cards and balls for a slip. If there is none, lotta's rules are wrong: please send us the card.")))
	}
	table := block.Table{Columns: readingColumns(engine.Say("Games right"))}
	for _, score := range scores(games) {
		table.Add(score.row(block.Count(score.Agrees))...)
	}
	return slices.Concat([]block.Block{block.Heading(engine.Say("Checking the rules")), summary}, blocks,
		[]block.Block{block.Heading(engine.Say("The score of each reading of the rules")), table})
}

func disagreement(row reviewedRow) []block.Block {
	fact := engine.Say("%s: the machine paid %s, and the replay pays %s.", row.File, multiple(row.Won), multiple(row.Payout))
	table := block.Table{Columns: readingColumns()}
	for _, reading := range row.agreeing() {
		table.Add(reading.row()...)
	}
	if len(table.Rows) == 0 {
		return []block.Block{block.Paragraph(sheet.Sentences(fact, engine.Say("No reading of the rules agrees.")))}
	}
	return []block.Block{block.Paragraph(sheet.Sentences(fact, engine.Say("These readings of the rules agree:"))), table}
}
