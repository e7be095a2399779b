package gacha

import (
	"math/big"

	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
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
	Finds   []findData       `json:"finds"`
}

type findData struct {
	Draw int64 `json:"draw"`
	Item int   `json:"item"`
	Copy int   `json:"copy"`
}

// maxFindsShown bounds the log of a run. Its JSON has every find.
const maxFindsShown = 2000

// Play returns the log of one run of a complete gacha. The price of one
// draw may be nil.
func Play(run *enumerate.GachaRun, price *big.Rat) reports.Page {
	g := terms{run.Question.Game, price, run.Question.Currency}
	data := runData{"gacha", run.Seed, g.data(), run.Draws, g.cost(float64(run.Draws)), run.Tickets, run.AsQuick, nil, []findData{}}
	for _, find := range run.Finds {
		data.Finds = append(data.Finds, findData{find.Draw, find.Item + 1, find.Copy})
	}
	figures := block.Figures{{Name: engine.Say("Draws made"), Value: block.Count(run.Draws), Lead: true}}
	if price != nil {
		figures = append(figures, block.Figure{Name: engine.Say("Cost"), Value: g.money(block.Float(*data.Cost))})
	}
	if within := run.Question.Within; within != nil {
		data.InTime = new(run.Draws <= *within)
		answer := engine.Say("too late")
		if *data.InTime {
			answer = engine.Say("in time")
		}
		figures = append(figures, block.Figure{Name: engine.Say("For a limit of %d draws", *within), Value: block.Words(answer)})
	}
	figures = append(figures, block.Figure{Name: engine.Say("Players who finish as soon"), Value: block.Chance(run.AsQuick)})
	page := reports.NewPage(g.title(), data, g.describe())
	if g.Missing() == 0 {
		page.Add(block.Paragraph(engine.Say("The set is finished already.")))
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
		what := g.name(find.Item)
		if g.copies(find.Item) > 1 {
			what = engine.Say("%s, copy %d of %d", what, find.Copy, g.copies(find.Item))
		}
		if find.Copy == g.copies(find.Item) {
			held++
		}
		if len(run.Finds)-i <= maxFindsShown {
			add(find.Draw, what, held)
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
		share = block.Rate(figure.Exact(asQuick.Sub(big.NewRat(1, 1), asQuick)))
	}
	switch {
	case longer > 0.75:
		return engine.Say("A lucky run: %s of players take longer.", share)
	case longer < 0.25 && longer > 0 && run.Tickets == 0:
		return engine.Say("An unlucky run: only %s of players take longer.", share)
	}
	return engine.Say("%s of players take longer.", share)
}
