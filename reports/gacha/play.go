package gacha

import (
	"bufio"
	"cmp"
	"io"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
)

type runData struct {
	Game string `json:"game"`
	Seed uint64 `json:"seed"`
	termsData
	Draws   int64            `json:"draws"`
	Cost    *float64         `json:"cost,omitempty"`
	Tickets int              `json:"tickets"`
	AsQuick enumerate.Figure `json:"as_quick"`
	InTime  *bool            `json:"in_time,omitempty"`
	Finds   []gacha.Find     `json:"finds"`
}

// WriteJSON makes the data [reports.Streamed], as its finds may number a million.
func (d runData) WriteJSON(w io.Writer) error {
	head, out := d, bufio.NewWriter(w)
	head.Finds = d.Finds[:0]
	return cmp.Or(render.JSONList(out, head, d.Finds), out.Flush())
}

// maxFindsShown bounds the log of a run. Its JSON has every find.
const maxFindsShown = 2000

// Play returns the log of one run of a gacha.
func Play(run *enumerate.GachaRun) reports.Page {
	g := terms{run.Question}
	data := runData{"gacha", run.Seed, g.data(), run.Draws, g.cost(float64(run.Draws)), run.Tickets, run.AsQuick, nil, run.Finds}
	figures := block.Figures{{Name: engine.Say("Draws made"), Value: block.Count(run.Draws), Lead: true}}
	figures = g.costFigure(figures, engine.Say("Cost"), block.Float(run.Draws))
	if within := run.Question.Within; within != nil {
		data.InTime = new(run.Draws <= *within)
		answer := engine.Say("too late")
		if *data.InTime {
			answer = engine.Say("in time")
		}
		figures = append(figures, block.Figure{Name: g.FinishedWithin(*within), Value: block.Words(answer)})
	}
	figures = append(figures, block.Figure{Name: g.byCount(engine.Say("Players who get it as soon"), engine.Say("Players who finish as soon")), Value: block.Chance(run.AsQuick)})
	page := reports.NewPage(g.title(), data, g.describe())
	if g.Missing() == 0 {
		page.Add(g.finishedAlready())
		return page
	}
	if len(run.Finds) > maxFindsShown {
		page.Add(block.Note(engine.Say("Only the last %d finds are shown.", maxFindsShown)))
	}
	page.Add(findsTable(g, run), figures, block.Paragraph(luck(run)))
	if _, _, sampled := run.AsQuick.Interval(); sampled {
		page.Add(block.Note(engine.Say("The share of players is sampled, as this set is too large for exact odds. Brackets hold its 95%% interval.")))
	}
	return page
}

func findsTable(g terms, run *enumerate.GachaRun) block.Table {
	table := block.Table{Columns: g.costColumn([]engine.Message{engine.Say("At draw"), engine.Say("Item"), engine.Say("Items held")}, engine.Say("Cost so far"))}
	add := func(draw int64, what engine.Message, held int) {
		row := []block.Value{block.Count(draw), block.Words(what), block.Count(held)}
		table.Add(g.costCell(row, block.Float(draw))...)
	}
	held := g.Held()
	for i, find := range run.Finds {
		copies := g.CopiesFor(find.Item)
		if find.Copy == copies {
			held++
		}
		switch {
		case len(run.Finds)-i > maxFindsShown:
		case copies > 1:
			add(find.Draw, engine.Say("%s, copy %d of %d", g.name(find.Item), find.Copy, copies), held)
		default:
			add(find.Draw, g.name(find.Item), held)
		}
	}
	if run.Tickets > 0 {
		add(run.Draws, engine.Say("Tickets spent: %d", run.Tickets), g.Needed())
	}
	return table
}

// luck judges by the players who take longer. At a ceiling many tie, so a run
// that nobody outlasts is not called unlucky for that.
func luck(run *enumerate.GachaRun) engine.Message {
	longer := 1 - run.AsQuick.Value()
	share := block.Rate(block.Float(longer))
	if asQuick := run.AsQuick.Fraction(); asQuick != nil {
		share = rate(asQuick.Sub(big.NewRat(1, 1), asQuick))
	}
	switch {
	case longer > 0.75:
		return engine.Say("A lucky run: %s of players take longer.", share)
	case longer < 0.25 && longer > 0 && run.Tickets == 0:
		return engine.Say("An unlucky run: only %s of players take longer.", share)
	}
	return engine.Say("%s of players take longer.", share)
}
