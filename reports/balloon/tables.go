package balloon

import (
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// published holds the analyst's payout rates for 0 to 4 FREEs.
var published = []float64{.076, .438, 1.899, 4.882, 15.358}

type tablesData struct {
	Frees  sheet.Series `json:"frees"`
	Places sheet.Series `json:"places"`
}

// Tables returns the reference tables, from the payout rates with 0 to 4 FREEs whatever is hit, and with one +FREE on cells 1 to 25.
func Tables(byFrees, byPlace []enumerate.Figure) []reports.NamedPage {
	data := tablesData{
		sheet.Series{NumberKey: "frees", FigureKey: "payout_rate", Figures: byFrees},
		sheet.Series{NumberKey: "cell", FigureKey: "payout_rate", First: 1, Figures: byPlace},
	}
	beside := block.Table{Columns: []engine.Message{engine.Say("FREEs"), engine.Say("Exact rate"), engine.Say("Published")}}
	for frees, rate := range byFrees {
		beside.Add(block.Count(frees), block.Percent(rate, 4), sheet.Published(published[frees]))
	}
	rates := diamond(engine.Message{}, func(cell int, tile *block.Tile) { tile.Figure = fmt.Sprintf("%.1f", 100*byPlace[cell-1].Value()) })
	page := reports.NewPage(engine.Say("Bingo Balloon: what FREEs are worth"), data,
		block.Heading(engine.Say("Beside the published figures")),
		block.Paragraph(engine.Say("The payout rate with best play, if the player had the same number of FREEs whatever is hit. The published figures are one analyst's, from some twenty days of search.")),
		beside,
		block.Paragraph(engine.Say("The analyst took seven lines of three to pay 50, before 45 was known. With 50, our rules give the published rate for four FREEs too. The rate for one FREE is not reproduced, and we do not know why.")),
		block.Command("lotta odds balloon none --frees 4"),
		block.Heading(engine.Say("One +FREE, by its place")),
		block.Paragraph(engine.Say("The payout rate of a card with one +FREE cell, in percent and with best play. With none it is %s.", block.Rate(byFrees[1]))),
		rates, block.Command("lotta odds balloon 13"),
		block.Heading(engine.Say("Rules and assumptions")), block.Paragraph(rulesNote),
		sheet.Credit("zisakuanimarotta.blogspot.com", "monnpare.blogspot.com"))
	return []reports.NamedPage{{
		Name: "balloon", Page: page,
		Summary: engine.Say("Best play with 0 to 4 FREEs beside the published figures, and what a +FREE is worth on each cell."),
	}}
}
