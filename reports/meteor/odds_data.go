package meteor

import (
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// oddsData is the JSON of exact Meteor Bomber odds. It leaves out the card's
// title, which may be the name of its file.
type oddsData struct {
	sheet.Method
	Batches string `json:"batches"`
	Drawn   []int  `json:"drawn"`
	Bet     int64  `json:"bet,omitempty"`
	Draws   uint64 `json:"draws"`

	WhatIfs sheet.WhatIfs `json:"what_if,omitempty"`

	PayoutRate enumerate.Figure     `json:"payout_rate"`
	Clear      enumerate.Figure     `json:"clear"`
	ClearPay   enumerate.Figure     `json:"clear_pay"`
	ClearShare enumerate.Figure     `json:"clear_share"`
	AnyWin     enumerate.Figure     `json:"any_win"`
	AtLeast    []atLeastData        `json:"at_least"`
	MeanChain  enumerate.Figure     `json:"mean_chain"`
	Median     meteor.Multiple      `json:"median"`
	Deviation  float64              `json:"standard_deviation"`
	Bands      []enumerate.RateBand `json:"bands"`

	TopPayout     topPayoutData           `json:"top_payout"`
	ClearExamples [][]int                 `json:"clear_examples"`
	Next          []nextBallData          `json:"next,omitempty"`
	Chests        []chestOddsData         `json:"chests"`
	MaxChains     []enumerate.ChainCount  `json:"max_chains"`
	Payouts       []enumerate.PayoutCount `json:"payouts"`
	PayTable      []payLineData           `json:"pay_table"`

	Why      *whyData          `json:"why,omitempty"`
	Traits   *traitsData       `json:"detail,omitempty"`
	Readings []readingRateData `json:"readings,omitempty"`
}

type atLeastData struct {
	Payout meteor.Multiple  `json:"payout"`
	Chance enumerate.Figure `json:"chance"`
}

type topPayoutData struct {
	Payout meteor.Multiple `json:"payout"`
	Balls  []int           `json:"balls"`
}

type nextBallData struct {
	Ball       int              `json:"ball"`
	Opens      []int            `json:"opens"`
	Clears     bool             `json:"clears"`
	PayoutRate enumerate.Figure `json:"payout_rate"`
	Clear      enumerate.Figure `json:"clear"`
}

type chestOddsData struct {
	Width int              `json:"width"`
	Base  meteor.Multiple  `json:"base"`
	Open  enumerate.Figure `json:"open"`
	Pay   enumerate.Figure `json:"pay"`
	Share enumerate.Figure `json:"share"`
}

type payLineData struct {
	enumerate.PayoutCount
	Medals *float64         `json:"medals,omitempty"`
	Chance enumerate.Figure `json:"chance"`
	OneIn  float64          `json:"one_in"`
	Share  enumerate.Figure `json:"share"`
}

func (s oddsSheet) data() oddsData {
	card := s.Game.Card()
	data := oddsData{
		Method:  sheet.MethodOf("meteor", enumerate.Sampling{}),
		Batches: s.Game.Batches().String(), Drawn: append([]int{}, s.Game.Balls()...), Bet: max(s.Bet, 0), Draws: s.Draws,
		WhatIfs:    cardWhatIfs(card),
		PayoutRate: s.PayoutRate, Clear: s.Clear, ClearPay: *s.ClearPay, ClearShare: s.share(s.ClearPay.Fraction()),
		AnyWin: s.AtLeast(1), MeanChain: s.MeanChain, Median: s.spread.Median, Deviation: s.spread.Deviation,
		TopPayout:     topPayoutData{s.Payouts[len(s.Payouts)-1].Payout, s.TopDraw},
		ClearExamples: append([][]int{}, s.ClearDraws...),
		Bands:         s.spread.Bands, MaxChains: s.Chains, Payouts: s.Payouts,
	}
	for _, level := range winLevels {
		data.AtLeast = append(data.AtLeast, atLeastData{level.payout, s.AtLeast(level.payout)})
	}
	for _, next := range s.Next {
		data.Next = append(data.Next, nextBallData{next.Ball, newlyOpen(s.Game, next.After), next.After.Outcome().Clear, next.PayoutRate, next.Clear})
	}
	for i, chest := range s.Chests {
		data.Chests = append(data.Chests, chestOddsData{card.Chests.Width(i), card.ChestBase(i), chest.Open, *chest.Pay, s.share(chest.Pay.Fraction())})
	}
	for _, count := range s.Payouts {
		line := payLineData{
			PayoutCount: count,
			Chance:      s.Chance(count.Draws), OneIn: float64(s.Draws) / float64(count.Draws), Share: s.payoutShare(count),
		}
		if s.Bet > 0 {
			line.Medals = new(inMedals(count.Payout, s.Bet))
		}
		data.PayTable = append(data.PayTable, line)
	}
	return data
}
