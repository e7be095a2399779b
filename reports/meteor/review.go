package meteor

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A ReviewRow names one record of a visit, and says why if it could not be reviewed.
type ReviewRow struct {
	File string
	Err  error
}

// A reviewedRow is a row with its game, which is nil if it has an error.
type reviewedRow struct {
	ReviewRow
	*study.ReviewedGame
}

// Review returns the page of a visit, whose games are those of the rows without an error.
func Review(visit *study.Visit, named []ReviewRow) reports.Page {
	var rows, good []reviewedRow
	refused := block.Table{Columns: []engine.Message{engine.Say("Card file"), engine.Say("Error")}}
	for _, name := range named {
		row := reviewedRow{ReviewRow: name}
		if name.Err == nil {
			row.ReviewedGame = &visit.Games[len(good)]
			good = append(good, row)
		} else {
			refused.Add(block.Text(name.File), block.Words(engine.Say("%s", name.Err)))
		}
		rows = append(rows, row)
	}
	page := reports.NewPage(engine.Say("Meteor Bomber: a visit in review"), reviewDataOf(visit, rows))
	page.Rows, page.Exact = reviewRows(rows), true
	if len(good) > 0 {
		page.Add(visitFigures(visit), runningRates(visit))
		page.Add(block.Heading(engine.Say("Were the cards generous?")), block.Paragraph(generosity(visit)))
		page.Add(block.Heading(engine.Say("Were the draws lucky?")), block.Paragraph(fortune(visit)))
		page.Add(block.Heading(engine.Say("Game by game")), gameTable(good))
		page.Add(rulesCheck(good)...)
	}
	if len(refused.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Cards that could not be used")), refused,
			block.Caveat{Block: block.Note(engine.Say("The figures leave out %d of the %d games.", len(refused.Rows), len(rows)))})
	}
	if len(good) > 0 {
		swept := make([]SweepRow, len(good))
		for i, row := range good {
			swept[i] = SweepRow{File: row.File, Odds: row.Odds}
		}
		page.Add(sweepNotes(swept)...)
		page.Add(visitNotes(visit)...)
	}
	return page
}

func hasBet(g study.ReviewedGame) bool { return g.Odds.Game.Card().Record.Bet > 0 }

func visitFigures(visit *study.Visit) block.Figures {
	figures := block.Figures{
		{Name: engine.Say("The cards' payout rate"), Value: block.Percent(visit.PayoutRate, 2), Lead: true},
		{Name: engine.Say("What the draws paid"), Value: block.Percent(visit.PaidRate, 2), Lead: true},
		{Name: engine.Say("Chance of doing worse"), Value: block.Rate(visit.Worse)},
		{Name: engine.Say("Games"), Value: block.Count(len(visit.Games))},
	}
	var bets int64
	var won, recorded float64
	for _, g := range visit.Games {
		bets, won = bets+g.Bet, won+inMedals(g.Payout, g.Bet)
		recorded += inMedals(*cmp.Or(g.Odds.Game.Card().Record.Won(), &g.Payout), g.Bet)
	}
	if recorded != won {
		figures = slices.Insert(figures, 2, block.Figure{Name: engine.Say("By the machine's own wins"), Value: block.Percent(block.Float(recorded/float64(bets)), 2)})
	}
	if slices.ContainsFunc(visit.Games, hasBet) {
		figures = append(figures, block.Figure{Name: engine.Say("Medals bet"), Value: block.Count(bets)}, block.Figure{Name: engine.Say("Medals won"), Value: block.Money(block.Float(won))})
	}
	return figures
}

func runningRates(visit *study.Visit) block.Lines {
	cards, draws := block.Curve{Name: engine.Say("The cards' payout rate")}, block.Curve{Name: engine.Say("What the draws paid")}
	plot := block.Lines{X: block.Axis{Name: engine.Say("Game")}, Y: block.Axis{Name: engine.Say("Rate so far"), Percent: true}}
	var bets, worth, won float64
	for i, g := range visit.Games {
		bets, worth, won = bets+float64(g.Bet), worth+float64(g.Bet)*g.Odds.PayoutRate.Value(), won+inMedals(g.Payout, g.Bet)
		plot.At, cards.Y, draws.Y = append(plot.At, float64(i+1)), append(cards.Y, worth/bets), append(draws.Y, won/bets)
	}
	plot.Curves = []block.Curve{cards, draws}
	return plot
}

func generosity(visit *study.Visit) engine.Message {
	own := engine.Say("Whatever the balls did, these cards pay %s in the long run.", block.Percent(visit.PayoutRate, 1))
	if slices.ContainsFunc(visit.Games, func(g study.ReviewedGame) bool { return !likeDealt(g.Odds.Game) }) {
		return sheet.Sentences(own, engine.Say("They are not all whole cards with the standard pay and rules, so they are not set beside others."))
	}
	low, high := dealtVisits(visit.Games)
	return sheet.Sentences(own,
		engine.Say("Dealt cards pay %s, and with the same bets as many of them come to between %s and %s, 95 times in 100 (sampled).", dealtMean(), low, high),
		engine.Say("Fifteen real cards in a row, published by monnpare.blogspot.com, paid from 26%% to 136%%, and 72%% on average."),
		engine.Say("A machine may not deal as lotta does, and one visit cannot show whether it is paying out or collecting, or what it will do next."))
}

// dealtVisits returns the range of the mean rate of 95% of visits that place the bets of games on dealt cards.
func dealtVisits(games []study.ReviewedGame) (low, high block.Value) {
	const visits = 2000
	rates, random := dealtRates(), rand.New(rand.NewPCG(1, 1))
	means := make([]float64, visits)
	for i := range means {
		var bets, worth int64
		for _, g := range games {
			bets, worth = bets+g.Bet, worth+g.Bet*int64(rates[random.IntN(len(rates))])
		}
		means[i] = float64(worth) / float64(bets) / 10_000
	}
	slices.Sort(means)
	return block.Percent(block.Float(means[visits/40]), 0), block.Percent(block.Float(means[visits-1-visits/40]), 0)
}

// The chances, on each side, under which luck is called good or bad, and unusual.
const notable, unusual = 0.2, 0.025

func fortune(visit *study.Visit) engine.Message {
	verdict := engine.Say("That is ordinary luck.")
	switch noBetter, noWorse := visit.Worse.Value()+visit.Same.Value(), 1-visit.Worse.Value(); {
	case noBetter < unusual:
		verdict = engine.Say("That is unusually bad luck, though one visit in 40 has it.")
	case noWorse < unusual:
		verdict = engine.Say("That is unusually good luck, though one visit in 40 has it.")
	case noBetter < notable:
		verdict = engine.Say("That is bad luck, but not unusual.")
	case noWorse < notable:
		verdict = engine.Say("That is good luck, but not unusual.")
	}
	return sheet.Sentences(
		engine.Say("The draws paid %s. On the same cards, other draws would pay less with a chance of %s, and just as much with %s.",
			block.Percent(visit.PaidRate, 1), block.Rate(visit.Worse), block.Rate(visit.Same)),
		verdict, engine.Say("Most visits fall short of their cards' rate, as much of it is in rare wins."))
}

func gameTable(rows []reviewedRow) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Card"), engine.Say("Payout rate"), engine.Say("Payout"), engine.Say("Worse"), engine.Say("Same")}}
	for _, row := range rows {
		table.Add(block.Text(row.File), block.Percent(row.Odds.PayoutRate, 1), multiple(row.Payout), block.Percent(row.Worse, 1), block.Percent(row.Same, 1))
	}
	return table
}

func visitNotes(visit *study.Visit) []block.Block {
	notes := []block.Block{block.Note(engine.Say("Payouts are by replay. Worse and Same are the exact chances that a card pays less than it did, and just as much."))}
	if slices.ContainsFunc(visit.Games, hasBet) && slices.ContainsFunc(visit.Games, func(g study.ReviewedGame) bool { return !hasBet(g) }) {
		notes = append(notes, block.Note(engine.Say("Some games have no bet, and count as one medal.")))
	}
	reason := engine.Say("The games are too many to multiply out, so the luck of the whole visit is sampled.")
	if visit.Draws < len(visit.Games) {
		reason = engine.Say("Neighbours with the same balls are cards on one draw, and are not independent. So the luck of the whole visit is sampled (cards: %d; draws: %d).", len(visit.Games), visit.Draws)
	}
	if visit.Sampling.Trials > 0 {
		notes = append(notes, block.Note(sheet.Sentences(reason, engine.Message(sheet.SamplingNote(visit.Sampling)))))
	}
	return notes
}

// won returns what the machine paid, if the record says.
func (r reviewedRow) won() *meteor.Multiple { return r.Odds.Game.Card().Record.Won() }
