package meteor

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A reviewedRow is a row with its game, which is nil if it has an error.
type reviewedRow struct {
	File string
	Err  error
	*study.ReviewedGame
}

// Review returns the page of a visit, whose games are those of the rows without an error. The rows need no odds.
func Review(visit *study.Visit, named []Row, view View) reports.Page {
	var rows, good []reviewedRow
	var counted []Row
	refused := block.Table{Columns: []engine.Message{engine.Say("Card"), engine.Say("Error")}}
	for _, name := range named {
		row := reviewedRow{File: name.File, Err: name.Err}
		if name.Err == nil {
			row.ReviewedGame = &visit.Cards[len(good)]
			good, counted = append(good, row), append(counted, Row{File: row.File, Odds: row.Odds})
		} else {
			refused.Add(block.Text(name.File), block.Words(engine.Say("%s", name.Err)))
		}
		rows = append(rows, row)
	}
	page := reports.NewPage(engine.Say("Meteor Bomber: a visit in review"), reviewDataOf(visit, rows))
	page.Rows, page.Exact = reviewRows(rows), true
	if len(good) > 0 {
		standard := !slices.ContainsFunc(visit.Cards, func(g study.ReviewedGame) bool { return !isStandard(g.Odds.Game) })
		if page.Add(visitFigures(visit)); visit.Draws > 1 {
			page.Add(runningRates(visit))
		}
		page.Add(block.Heading(engine.Say("Were the cards generous?")), block.Paragraph(generosity(visit, standard)))
		if visit.Draws > 0 {
			page.Add(block.Heading(engine.Say("Were the draws lucky?")), block.Paragraph(luckVerdict(visit)))
		}
		if view.Detail && standard {
			page.Add(visitAmongDeals(visit.Cards)...)
		}
		page.Add(block.Heading(engine.Say("Card by card")), cardTable(good, visit.Draws > 0))
		page.Add(rulesCheck(good)...)
	}
	if len(refused.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Cards that could not be used")), refused,
			block.Caveat(engine.Say("The figures leave out %d of the %d cards.", len(refused.Rows), len(rows))))
	}
	if len(good) > 0 {
		page.Add(append(sweepNotes(counted), visitNotes(visit)...)...)
	}
	return page
}

func hasBet(g study.ReviewedGame) bool { return g.Odds.Game.Card().Record.Bet > 0 }

func visitFigures(visit *study.Visit) block.Figures {
	figures := block.Figures{{Name: engine.Say("The cards' payout rate"), Value: block.Percent(visit.PayoutRate, 2), Lead: true}}
	if visit.Draws > 0 {
		figures = append(figures,
			block.Figure{Name: engine.Say("What the draws paid"), Value: block.Percent(visit.PaidRate, 2), Lead: true},
			block.Figure{Name: engine.Say("Luck"), Value: luckRank(visit)},
			block.Figure{Name: engine.Say("Games"), Value: block.Count(visit.Draws)})
	}
	if len(visit.Cards) > visit.Draws {
		figures = append(figures, block.Figure{Name: engine.Say("Cards"), Value: block.Count(len(visit.Cards))})
	}
	var bets int64
	var won, replayed float64
	for _, g := range visit.Games {
		bets, won, replayed = bets+g.Bet, won+inMedals(g.Won, g.Bet), replayed+inMedals(g.Payout, g.Bet)
	}
	if replayed != won {
		figures = slices.Insert(figures, 2, block.Figure{Name: engine.Say("By lotta's replay"), Value: block.Percent(block.Float(replayed/float64(bets)), 2)})
	}
	if slices.ContainsFunc(visit.Games, hasBet) {
		figures = append(figures, block.Figure{Name: engine.Say("Medals bet"), Value: block.Count(bets)}, block.Figure{Name: engine.Say("Medals won"), Value: block.Money(block.Float(won))})
	}
	return figures
}

func runningRates(visit *study.Visit) block.Lines {
	cards, draws := block.Curve{Name: engine.Say("The cards' payout rate")}, block.Curve{Name: engine.Say("What the draws paid")}
	plot := block.Lines{X: engine.Say("Game"), Y: engine.Say("Rate so far"), Percent: true}
	var bets, worth, won float64
	for i, g := range visit.Games {
		bets, worth, won = bets+float64(g.Bet), worth+float64(g.Bet)*g.Odds.PayoutRate.Value(), won+inMedals(g.Won, g.Bet)
		if i+1 == len(visit.Games) || visit.Games[i+1].Draw > g.Draw {
			plot.At, cards.Y, draws.Y = append(plot.At, float64(g.Draw)), append(cards.Y, worth/bets), append(draws.Y, won/bets)
		}
	}
	plot.Curves = []block.Curve{cards, draws}
	return plot
}

func generosity(visit *study.Visit, standard bool) engine.Message {
	own := engine.Say("Whatever the balls did, these cards pay %s in the long run.", block.Percent(visit.PayoutRate, 1))
	if !standard {
		return sheet.Sentences(own, engine.Say("Break-even is 100%%."))
	}
	return sheet.Sentences(own, realCards, engine.Say("One visit cannot show whether a machine is paying out or collecting, or what it will do next."))
}

// cardTable has only the cards' rates unless some were played.
func cardTable(rows []reviewedRow, played bool) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Card"), engine.Say("Payout rate")}}
	if played {
		table.Columns = append(table.Columns, engine.Say("Game"), engine.Say("Payout"), engine.Say("Worse"), engine.Say("Same"))
	}
	for _, row := range rows {
		values := make([]block.Value, len(table.Columns))
		if values[0], values[1] = block.Text(row.File), block.Percent(row.Odds.PayoutRate, 1); row.Draw > 0 {
			copy(values[2:], []block.Value{block.Count(row.Draw), multiple(row.Won), block.Percent(row.Worse, 1), block.Percent(row.Same, 1)})
		}
		table.Add(values...)
	}
	return table
}

func visitNotes(visit *study.Visit) (notes []block.Block) {
	if unplayed := len(visit.Cards) - len(visit.Games); unplayed > 0 && visit.Draws > 0 {
		notes = append(notes, block.Caveat(engine.Say("Cards without balls count only in the cards' payout rate: %d of %d.", unplayed, len(visit.Cards))))
	}
	if _, _, estimated := visit.PayoutRate.Interval(); estimated {
		return append(notes, block.Note(engine.Say("Some cards are not counted yet, so their figures and the luck are estimates. Brackets hold 95%% intervals.")))
	}
	if visit.Draws > 0 {
		notes = append(notes, block.Note(engine.Say("A payout is the recorded win, or else that of lotta's replay. Worse and Same are the exact chances that a card pays less than it did, and just as much.")))
	}
	reason := engine.Say("The games are too many to multiply out, so the luck of the whole visit is sampled.")
	if visit.Draws < len(visit.Games) {
		reason = engine.Say("Neighbours with the same balls are cards of one game, and are not independent. So the luck of the whole visit is sampled.")
	}
	if visit.Sampling.Trials > 0 {
		notes = append(notes, block.Note(sheet.Sentences(reason, engine.Message(sheet.SamplingNote(visit.Sampling)))))
	}
	return notes
}
