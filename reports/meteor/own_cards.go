package meteor

import (
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// OwnCards returns a user's cards as pages of the reference tables: their sweep, which
// leads to the odds sheet of each. There are none without cards.
func OwnCards(rows []SweepRow) []reports.NamedPage {
	if len(rows) == 0 {
		return nil
	}
	const name = "cards"
	main := reports.NamedPage{Name: name, Page: Sweep(rows), Summary: engine.Say("The cards of this site's author, side by side, and the odds sheet of each.")}
	var pages []reports.NamedPage
	var links block.Links
	for i, row := range rows {
		if row.Err != nil {
			continue
		}
		card := reports.NamedPage{Name: fmt.Sprintf("card-%d", i+1), Page: Odds(row.Odds, View{Detail: true})}
		card.Add(block.Heading(engine.Say("Card file")), block.Verbatim(row.Odds.Game.Card().String()),
			block.Command("lotta odds meteor card.txt --detail"), block.Links{sheet.LinkTo(name, main.Title)})
		pages, links = append(pages, card), append(links, sheet.LinkTo(card.Name, engine.Say("Odds sheet: %s", row.File)))
	}
	if len(links) > 0 {
		main.Add(links)
	}
	return append([]reports.NamedPage{main}, pages...)
}
