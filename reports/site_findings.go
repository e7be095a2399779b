package reports

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type findingData struct {
	Claim string           `json:"claim"`
	Holds bool             `json:"holds"`
	Over  wonderChanceData `json:"over"`
	Under wonderChanceData `json:"under"`
}

// findings words the evidence so that it is true whichever way a verdict falls.
func (s site) findings(data *layoutTablesData) []block.Block {
	f := s.Findings
	blocks := []block.Block{
		block.Heading(say("Four published findings")),
		block.Paragraph(say("TEA437354's article draws four conclusions about the seven known layouts. Each is tested here on the exact win rates within three games, and then set against all layouts.")),
		credit(moonlightArticle),
	}
	add := func(claim engine.Message, holds bool, c study.Contest, over, under, beyond engine.Message) {
		data.Findings = append(data.Findings, findingData{claim.String(), holds, wonderChanceDataOf(c.Over), wonderChanceDataOf(c.Under)})
		verdict := say("Refuted: %s", claim)
		if holds {
			verdict = say("Confirmed: %s", claim)
		}
		figure := func(name engine.Message, w study.WonderChance) block.Figure {
			value := block.Percent(w.Win, 2)
			if w.Layout != 0 {
				value.Aside = say("%s", w.Layout.String())
			}
			return block.Figure{Name: name, Value: value}
		}
		blocks = append(blocks, block.Heading(verdict), block.Figures{figure(over, c.Over), figure(under, c.Under)}, block.Paragraph(beyond))
	}
	add(say("even the worst known layout beats Stardust with six open cells"), f.Floor.Holds(), f.Floor,
		say("The worst known layout"), say("Stardust with six open cells"),
		say("Of all the %s layouts with %d arrows or more, %s lose to that card.", block.Count(f.Large), f.Fewest, block.Count(f.Below)))
	add(say("layouts without arrow 12 are the bad ones"), f.Twelve.Holds(), f.Twelve,
		say("The worst with it"), say("The best without it"),
		say("Over all layouts, arrow 12 ranks number %d of 16 by its average worth, together with its mirror image, arrow 5.", f.TwelveRank))
	add(say("layouts with all of 2–5 and 12–15 are the good ones"), f.Rows.Holds(), f.Rows,
		say("The worst with all eight"), say("The best of the others"),
		say("Over all layouts of 8 to 15 arrows, the best has all eight at %d of those %d sizes.", f.RowsBest, f.RowSizes))
	add(say("the layout that lacks 3, 4, 13 and 14 looks strong, and is not"), f.HollowHolds(), f.Hollow,
		say("The best with fewer arrows"), say("That layout"),
		say("It can have as many as %d arrows one ball from a clear, where the article counts five. Among all the %s layouts of as many arrows it ranks number %s.",
			f.HollowReach, block.Count(f.HollowRank.Of), block.Count(f.HollowRank.Place)))
	return append(blocks, block.Command("lotta odds moonlight "+f.Hollow.Under.Layout.String()))
}
