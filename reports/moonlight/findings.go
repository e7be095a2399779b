package moonlight

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type findingData struct {
	Claim string       `json:"claim"`
	Holds bool         `json:"holds"`
	Over  wonderChance `json:"over"`
	Under wonderChance `json:"under"`
}

// findings words the evidence so that it is true whichever way a verdict falls.
func (s tables) findings(data *tablesData) []block.Block {
	f := s.judged
	blocks := []block.Block{
		block.Heading(engine.Say("Four published findings")),
		block.Paragraph(engine.Say("TEA437354's article draws four conclusions about the seven known layouts. Each is tested here on the exact win rates within three games, and then set against all layouts.")),
		sheet.Credit(article),
	}
	add := func(claim engine.Message, holds bool, c contest, over, under, beyond engine.Message) {
		data.Findings = append(data.Findings, findingData{claim.String(), holds, c.over, c.under})
		verdict := engine.Say("Refuted: %s", claim)
		if holds {
			verdict = engine.Say("Confirmed: %s", claim)
		}
		figure := func(name engine.Message, w wonderChance) block.Figure {
			value := block.Percent(w.Win, 2)
			if w.layout != 0 {
				value.Aside = engine.Say("%s", w.layout.String())
			}
			return block.Figure{Name: name, Value: value}
		}
		blocks = append(blocks, block.Heading(verdict), block.Figures{figure(over, c.over), figure(under, c.under)}, block.Paragraph(beyond))
	}
	add(engine.Say("even the worst known layout beats Stardust with six open cells"), f.floor.holds(), f.floor,
		engine.Say("The worst known layout"), engine.Say("Stardust with six open cells"),
		engine.Say("Of all the %s layouts with %d arrows or more, %s lose to that card.", block.Count(f.large), f.fewest, block.Count(f.below)))
	add(engine.Say("layouts without arrow 12 are the bad ones"), f.arrow12.holds(), f.arrow12,
		engine.Say("The worst known layout with it"), engine.Say("The best known layout without it"),
		engine.Say("Over all layouts, arrow 12 ranks number %d of 16 by its average worth, together with its mirror image, arrow 5.", f.arrow12Rank))
	add(engine.Say("layouts with all of 2–5 and 12–15 are the good ones"), f.rows.holds(), f.rows,
		engine.Say("The worst known layout with all eight"), engine.Say("The best of the other known layouts"),
		engine.Say("Over all layouts of 8 to 15 arrows, the best has all eight at %d of those %d sizes.", f.rowsBest, f.rowSizes))
	add(engine.Say("the layout that lacks 3, 4, 13 and 14 looks strong, and is not"), f.deceptiveHolds(), f.deceptive,
		engine.Say("The best known layout with fewer arrows"), engine.Say("That layout"),
		engine.Say("It can have as many as %d arrows one ball from a clear, where the article counts five. Among all the %s layouts of as many arrows it ranks number %s.",
			f.deceptiveReach, block.Count(f.deceptiveRank.Of), block.Count(f.deceptiveRank.Place)))
	return append(blocks, block.Command("lotta odds moonlight "+f.deceptive.under.layout.String()))
}
