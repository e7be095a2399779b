package meteor

import (
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// payoutGroups splits payouts for a histogram: nothing, under the bet, and then
// at 2, 3, 5, 10, 20, 50 and so on. A few payouts are not grouped.
func payoutGroups(payouts []enumerate.PayoutCount) (groups [][]enumerate.PayoutCount) {
	if len(payouts) <= 12 {
		return slices.Collect(slices.Chunk(payouts, 1))
	}
	edges := []meteor.Multiple{1, meteor.Bet, 2 * meteor.Bet, 3 * meteor.Bet, 5 * meteor.Bet}
	for ten := 10 * meteor.Bet; ten <= 10*payouts[len(payouts)-1].Payout; ten *= 10 {
		edges = append(edges, ten, 2*ten, 5*ten)
	}
	for _, edge := range edges {
		n := 0
		for n < len(payouts) && payouts[n].Payout < edge {
			n++
		}
		if n > 0 {
			groups, payouts = append(groups, payouts[:n]), payouts[n:]
		}
	}
	return groups
}

// payouts has a row and a bar for each group.
func (s oddsSheet) payouts(groups [][]enumerate.PayoutCount) block.Table {
	bars := block.Table{Columns: append(s.payoutColumns(), engine.Say("Share of return"), engine.Say("Chance"))}
	for _, group := range groups {
		var draws uint64
		for _, count := range group {
			draws += count.Draws
		}
		chance := s.Chance(draws)
		cells := s.payoutCells(group)
		if len(groups) < len(s.Payouts) { // among ranges, a single payout is a label too
			for i, cell := range cells {
				cells[i] = block.Words(cell.Shown)
			}
		}
		bars.AddBar(chance.Value(), append(cells, block.Rate(s.payoutShare(group...)), block.Chance(chance))...)
	}
	return bars
}

// share returns a part of the payout rate as a share of all of it, or 0 if nothing is ever paid.
func (s oddsSheet) share(part *big.Rat) enumerate.Figure {
	rate := s.PayoutRate.Fraction()
	if rate.Sign() == 0 {
		return figure.Exact(rate)
	}
	return figure.Exact(rate.Quo(part, rate))
}

// payoutShare returns the share of the payout rate that some payouts make up.
func (s oddsSheet) payoutShare(counts ...enumerate.PayoutCount) enumerate.Figure {
	part := new(big.Rat)
	for _, count := range counts {
		pay := big.NewRat(int64(count.Payout), int64(meteor.Bet))
		part.Add(part, pay.Mul(pay, s.Chance(count.Draws).Fraction()))
	}
	return s.share(part)
}

func (s oddsSheet) payoutColumns() []engine.Message {
	if s.Bet > 0 {
		return []engine.Message{engine.Say("Payout"), engine.Say("Medals")}
	}
	return []engine.Message{engine.Say("Payout")}
}

// payoutCells names a group by its least and greatest payouts.
func (s oddsSheet) payoutCells(group []enumerate.PayoutCount) []block.Value {
	low, high := group[0].Payout, group[len(group)-1].Payout
	cells := []block.Value{multiple(low), medals(low, s.Bet)}
	if low != high {
		cells = []block.Value{
			block.Words(engine.Say("%s–%s", multiple(low), multiple(high))),
			block.Words(engine.Say("%s–%s", medals(low, s.Bet), medals(high, s.Bet))),
		}
	}
	return cells[:len(s.payoutColumns())]
}

// detail returns the sections that --detail adds.
func (s oddsSheet) detail() []block.Block {
	sources := block.Table{Columns: []engine.Message{engine.Say("Paid by"), engine.Say("Part of the rate"), engine.Say("Share of return")}}
	addSource := func(name engine.Message, pay enumerate.Figure) {
		sources.AddBar(pay.Value(), block.Words(name), block.Rate(pay), block.Rate(s.share(pay.Fraction())))
	}
	for i, chest := range s.Chests {
		addSource(engine.Say("Chest %d", i+1), *chest.Pay)
	}
	addSource(engine.Say("All-clear bonus"), *s.ClearPay)

	bands := block.Table{Columns: []engine.Message{engine.Say("Games"), engine.Say("Rate from"), engine.Say("Rate up to")}}
	for _, band := range s.spread.Bands {
		bands.Add(block.Count(band.Games), block.Percent(block.Float(band.Low), 1), block.Percent(block.Float(band.High), 1))
	}

	every := block.Table{Columns: append(s.payoutColumns(), engine.Say("Ordered draws"), engine.Say("Chance"), engine.Say("How often"), engine.Say("Share of return"))}
	for i, count := range s.Payouts {
		chance := s.Chance(count.Draws)
		every.Add(append(s.payoutCells(s.Payouts[i:i+1]),
			block.Count(count.Draws), block.Rate(chance), block.OneIn(chance), block.Rate(s.payoutShare(count)))...)
	}

	return append(s.amongDeals(),
		block.Heading(engine.Say("Longest chain")), s.chains(),
		block.Heading(engine.Say("Draws to replay")), s.examples(),
		block.Heading(engine.Say("Where the return comes from")), sources,
		block.Note(engine.Say("As fractions, the payout rate is %s and the all-clear rate is %s.", s.PayoutRate.Fraction().RatString(), s.Clear.Fraction().RatString())),
		block.Heading(engine.Say("Volatility")),
		block.Figures{
			{Name: engine.Say("Median payout"), Value: multiple(s.spread.Median)},
			{Name: engine.Say("Standard deviation"), Value: block.Multiple(block.Float(s.spread.Deviation))},
		},
		block.Paragraph(engine.Say("The payout rate observed over so many games like this one falls in this band 95 times in 100:")),
		bands,
		block.Note(engine.Say("The band is convolved from the exact payouts. Its ends are right to about 1%% of its width.")),
		block.Heading(engine.Say("Every payout")), every,
	)
}
