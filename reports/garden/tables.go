package garden

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/garden"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// published holds, for the eight cards, the article's payout rate and its count of games with four lines.
var published = []struct {
	rate      float64
	fourLines int
}{{.6454, 369}, {.6748, 641}, {.6911, 851}, {.7352, 1364}, {.8455, 974}, {.8629, 2457}, {.8794, 1900}, {.9762, 2022}}

// orders is the ordered draws, 5!·3!, for which the article counts one game.
const orders = 720

type tablesData struct {
	Cards   []cardData   `json:"cards"`
	Layouts []layoutData `json:"layouts"`
}

type cardData struct {
	Card       int              `json:"card"`
	Layout     []int            `json:"layout"`
	PayoutRate enumerate.Figure `json:"payout_rate"`
	Unturned   enumerate.Figure `json:"unturned_rate"`
	Rank       int              `json:"rank"`
}

type layoutData struct {
	Layout     []int            `json:"layout"`
	Layouts    int              `json:"layouts"`
	PayoutRate enumerate.Figure `json:"payout_rate"`
}

// Tables returns the reference tables of what [enumerate.GardenLayouts] has solved.
func Tables(all []*enumerate.GardenOdds) []reports.NamedPage {
	var data tablesData
	page := reports.NewPage(engine.Say("Bingo Garden: the cards, and all layouts"), &data)
	page.Add(cardBlocks(all, &data)...)
	page.Add(rangeBlocks(all, &data)...)
	page.Add(block.Heading(engine.Say("Rules and assumptions")), block.Paragraph(rulesNote()),
		sheet.Credit("medalgamefan.com/animalotta/bingogarden.htm", "github.com/kurageBEAM/animalotta-title-atlas"))
	return []reports.NamedPage{{
		Name: "garden", Page: page,
		Summary: engine.Say("The eight cards beside the published figures, what turning the ring well is worth, and the range of all 10,626 layouts."),
	}}
}

func cardBlocks(all []*enumerate.GardenOdds, data *tablesData) []block.Block {
	rates := block.Table{Columns: []engine.Message{engine.Say("Card"), engine.Say("FREE"), engine.Say("Turned well"), engine.Say("Never turned"), engine.Say("Rank")}}
	beside := block.Table{Columns: []engine.Message{engine.Say("Card"), engine.Say("Exact rate"), engine.Say("Published"), engine.Say("4 lines"), engine.Say("Published")}}
	var boards block.Gallery
	for i, free := range garden.Cards() {
		first, rank := garden.Symmetries(free)[0], 1
		odds := all[slices.IndexFunc(all, func(o *enumerate.GardenOdds) bool { return slices.Equal(o.Question.Free, first) })]
		for _, other := range all {
			if other.PayoutRate.Fraction().Cmp(odds.PayoutRate.Fraction()) > 0 {
				rank += len(garden.Symmetries(other.Question.Free))
			}
		}
		data.Cards = append(data.Cards, cardData{i + 1, free, odds.PayoutRate, odds.Unturned, rank})
		rates.Add(block.Count(i+1), block.Text(sheet.List(free)), block.Rate(odds.PayoutRate), block.Rate(odds.Unturned), block.Count(rank))
		beside.Add(block.Count(i+1), block.Percent(odds.PayoutRate, 2), block.Percent(block.Float(published[i].rate), 2),
			block.Count(odds.Draws[4]/orders), block.Count(published[i].fourLines))
		boards = append(boards, board(garden.Game{Free: free}, nil, engine.Say("Card %d", i+1)))
	}
	return []block.Block{
		block.Heading(engine.Say("The eight cards")),
		block.Paragraph(engine.Say("The exact payout rate of each card, and its rank among all layouts. The cards were recovered from published figures, so a machine may show them turned or mirrored. That changes no figure here, but it does change the best turn.")),
		rates, boards, block.Command("lotta odds garden card8"),
		block.Heading(engine.Say("Beside the published figures")),
		block.Paragraph(engine.Say("The figures are medalgamefan.com's, without which we would not know these cards. Games with four lines are counted out of 60,568,200.")),
		beside,
		block.Paragraph(engine.Say("The differences appear to come from one small slip. If the fourth row is taken to be cells 1, 17, 18, 19 and 20, with 1 for 16, our rules give all eight published counts, and seven of the rates to their last digit. We have not seen the author's program, and may be mistaken.")),
	}
}

// bands are the lower ends of the rows of the range, in percent.
var bands = []int{200, 150, 125, 100, 90, 80, 70, 60, 50, 40, 0}

func rangeBlocks(all []*enumerate.GardenOdds, data *tablesData) []block.Block {
	counts := make([]int, len(bands))
	for _, odds := range all {
		layouts := len(garden.Symmetries(odds.Question.Free))
		data.Layouts = append(data.Layouts, layoutData{odds.Question.Free, layouts, odds.PayoutRate})
		counts[slices.IndexFunc(bands, func(low int) bool { return 100*odds.PayoutRate.Value() >= float64(low) })] += layouts
	}
	bars := block.Table{Columns: []engine.Message{engine.Say("Payout rate"), engine.Say("Layouts")}}
	for i, count := range counts {
		band := engine.Say("%d%% and over", bands[i])
		if i > 0 {
			band = engine.Say("%d%% to %d%%", bands[i], bands[i-1])
		}
		bars.AddBar(float64(count), block.Words(band), block.Count(count))
	}
	best, worst := all[0], all[len(all)-1]
	return []block.Block{
		block.Heading(engine.Say("All 10,626 layouts")),
		block.Paragraph(engine.Say("Any four cells besides the centre could be FREE. Turned well, such cards would pay from %s to %s.", block.Rate(worst.PayoutRate), block.Rate(best.PayoutRate))),
		bars,
		block.Gallery{board(best.Question.Game, nil, engine.Say("The best")), board(worst.Question.Game, nil, engine.Say("The worst"))},
		block.Command("lotta odds garden " + sheet.List(best.Question.Free)),
	}
}
