package moonlight

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
	"github.com/lottaodds/lotta/reports/wonder"
)

// The arrows that the article's findings speak of.
const (
	rowArrows    moonlight.Layout = 0b0111_1000_0001_1110 // 2-5,12-15
	noMiddleRows moonlight.Layout = 0b1100_1111_1111_0011 // 1,2,5-12,15,16
)

// A finding is one of the article's claims, which holds if one Wonder Chance is won more often than another.
type finding struct {
	Claim string       `json:"claim"`
	Holds bool         `json:"holds"`
	Over  wonder.Entry `json:"over"`
	Under wonder.Entry `json:"under"`
}

// findings tests the article's four claims on the known layouts, best first, and then sets them against all layouts.
// sixOpen is Stardust's card of six open cells. The evidence is worded so that it is true whichever way a verdict falls.
func (t *tables) findings(ranked []known, sixOpen wonder.Entry) []block.Block {
	blocks := []block.Block{
		block.Heading(engine.Say("Four published findings")),
		block.Paragraph(engine.Say("TEA437354's article draws four conclusions about the seven known layouts. Each is tested here on the exact win rates within three games, and then set against all layouts.")),
		sheet.Credit(article),
	}
	// judge takes premise to be whatever else the claim says.
	judge := func(claim engine.Message, premise bool, over, under wonder.Entry, overName, underName, beyond engine.Message) {
		holds, verdict := premise && over.Win.Fraction().Cmp(under.Win.Fraction()) > 0, engine.Say("Refuted: %s", claim)
		if holds {
			verdict = engine.Say("Confirmed: %s", claim)
		}
		rate := func(name engine.Message, e wonder.Entry) block.Figure {
			value := block.Percent(e.Win, 2)
			value.Aside = e.Variant
			return block.Figure{Name: name, Value: value}
		}
		t.data.Findings = append(t.data.Findings, finding{claim.String(), holds, over, under})
		blocks = append(blocks, block.Heading(verdict), block.Figures{rate(overName, over), rate(underName, under)}, block.Paragraph(beyond))
	}
	where := func(test func(moonlight.Layout) bool) []known {
		return slices.DeleteFunc(slices.Clone(ranked), func(k known) bool { return !test(k.layout) })
	}
	worstWith := func(arrows moonlight.Layout) wonder.Entry {
		with := where(func(l moonlight.Layout) bool { return l&arrows == arrows })
		return with[len(with)-1].Entry
	}
	bestWithout := func(arrows moonlight.Layout) wonder.Entry {
		return where(func(l moonlight.Layout) bool { return l&arrows != arrows })[0].Entry
	}

	fewest := slices.MinFunc(ranked, func(a, b known) int { return a.layout.Count() - b.layout.Count() }).layout.Count()
	large := slices.Concat(t.bySize[fewest:]...)
	below := slices.DeleteFunc(slices.Clone(large), func(l moonlight.Layout) bool { return t.Win(l).Fraction().Cmp(sixOpen.Win.Fraction()) >= 0 })
	judge(engine.Say("even the worst known layout beats Stardust with six open cells"), true, worstWith(0), sixOpen,
		engine.Say("The worst known layout"), sixOpen.Game,
		engine.Say("Of all the %s layouts with %d arrows or more, %s lose to that card.", block.Count(len(large)), fewest, block.Count(len(below))))

	arrow12, better := moonlight.Only(12), 0
	for _, arrow := range moonlight.All.Arrows() {
		if t.worth(arrow).Cmp(t.worth(12)) > 0 {
			better++
		}
	}
	judge(engine.Say("layouts without arrow 12 are the bad ones"), true, worstWith(arrow12), bestWithout(arrow12),
		engine.Say("The worst known layout with it"), engine.Say("The best known layout without it"),
		engine.Say("Over all layouts, arrow 12 ranks number %d of 16 by its average worth, together with its mirror image, arrow 5.", 1+better))

	led := 0
	for arrows := rowArrows.Count(); arrows < moonlight.Arrows; arrows++ {
		if slices.ContainsFunc(t.ties(t.best(arrows)), func(l moonlight.Layout) bool { return l&rowArrows == rowArrows }) {
			led++
		}
	}
	judge(engine.Say("layouts with all of 2–5 and 12–15 are the good ones"), true, worstWith(rowArrows), bestWithout(rowArrows),
		engine.Say("The worst known layout with all eight"), engine.Say("The best of the other known layouts"),
		engine.Say("Over all layouts of 8 to 15 arrows, the best has all eight at %d of those %d sizes.", led, moonlight.Arrows-rowArrows.Count()))

	reach := noMiddleRows.WidestReach()
	_, place, peers := t.Rank(noMiddleRows)
	judge(engine.Say("the layout that lacks 3, 4, 13 and 14 looks strong, and is not"), reach >= 5,
		where(func(l moonlight.Layout) bool { return l.Count() < noMiddleRows.Count() })[0].Entry,
		where(func(l moonlight.Layout) bool { return l == noMiddleRows })[0].Entry,
		engine.Say("The best known layout with fewer arrows"), engine.Say("That layout"),
		engine.Say("It can have as many as %d arrows one ball from a clear, where the article counts five. Among all the %s layouts of as many arrows it ranks number %s.",
			reach, block.Count(peers), block.Count(place)))
	return append(blocks, block.Command("lotta odds moonlight "+noMiddleRows.String()))
}
