package study

import (
	"slices"
	"sort"
	"sync"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A BankrollResult is what the runs of a [Bankroll] came to.
type BankrollResult struct {
	Bankroll // with its Runs filled in

	PayoutRate enumerate.Figure // all that was won, over all that was bet
	MedianEnd  enumerate.Figure // in medals
	Ruin       enumerate.Figure // the chance of being unable to pay for another game
	Ahead      enumerate.Figure // the chance of ending with more medals than at the start
	Clears     int              // all-clears in all the runs

	Curve   []BankrollPoint // from game 0 to the last, at up to 101 points
	OnlyRun []BankrollGame  // game by game, if there is only one run
}

// A BankrollPoint gives the medals held after some game. Of all runs, 5% hold
// less than Low and 5% more than High. A ruined run keeps what it has left.
type BankrollPoint struct {
	Game   int    `json:"game"`
	Low    Medals `json:"low"`
	Median Medals `json:"median"`
	High   Medals `json:"high"`
}

// A runBook gathers runs in any order, from any goroutine.
type runBook struct {
	lock  sync.Mutex
	total BankrollResult
	held  [][]Medals           // by point of the curve, then by run
	paid  sample.Counts[int64] // games, by their payout as a meteor.Multiple
}

func newRunBook(b Bankroll) *runBook {
	book := &runBook{total: BankrollResult{Bankroll: b}, paid: sample.Counts[int64]{}}
	steps := min(b.Games, 100)
	for step := range steps + 1 {
		book.total.Curve = append(book.total.Curve, BankrollPoint{Game: step * b.Games / steps})
		book.held = append(book.held, make([]Medals, b.Runs))
	}
	return book
}

func (book *runBook) add(run int, games []BankrollGame) {
	book.lock.Lock()
	defer book.lock.Unlock()
	total := &book.total
	book.held[0][run] = Medals(total.Medals) * medal
	for i := 1; i < len(total.Curve); i++ {
		book.held[i][run] = games[min(total.Curve[i].Game, len(games))-1].Medals
	}
	for _, game := range games {
		book.paid[int64(game.Won)/total.Bet]++
		total.Clears += len(game.Clears)
	}
	if total.Runs == 1 {
		total.OnlyRun = games
	}
}

func (book *runBook) result() *BankrollResult {
	total := book.total
	for i, held := range book.held {
		slices.Sort(held)
		point, tail := &total.Curve[i], len(held)/20
		point.Low, point.Median, point.High = held[tail], medianOf(held), held[len(held)-1-tail]
	}
	ends := book.held[len(book.held)-1]
	ruined, _ := slices.BinarySearch(ends, total.Stake())
	notAhead, _ := slices.BinarySearch(ends, Medals(total.Medals)*medal+1)
	total.Ruin = sample.Rate(uint64(ruined), uint64(len(ends)))
	total.Ahead = sample.Rate(uint64(len(ends)-notAhead), uint64(len(ends)))
	total.MedianEnd = medianEstimate(ends)
	total.PayoutRate = book.payoutRate()
	if total.Runs == 1 { // they are what happened, and estimate nothing
		for _, f := range []*enumerate.Figure{&total.PayoutRate, &total.Ruin, &total.Ahead} {
			*f = figure.Bare(f.Value())
		}
	}
	return &total
}

// payoutRate takes a game as one trial, since its cards share their draw. The
// interval allows for one all-clear of eight chains that no run met.
func (book *runBook) payoutRate() enumerate.Figure {
	cards := book.total.Given
	if len(cards) == 0 {
		cards = []meteor.Card{meteor.NewCard(meteor.Grid{}, meteor.Chests{})}
	}
	var jackpot meteor.Multiple
	for _, card := range cards {
		jackpot = max(jackpot, card.Payout(meteor.Outcome{Clear: true, Chain: 8}))
	}
	stake := int64(book.total.Cards) * int64(meteor.Bet)
	return sample.Mean(book.paid, int64(jackpot), stake)
}

func medianOf(sorted []Medals) Medals {
	below, above := sorted[(len(sorted)-1)/2], sorted[len(sorted)/2]
	return below + (above-below)/2
}

// medianEstimate bounds the median by the runs between which a sign test accepts it.
func medianEstimate(sorted []Medals) enumerate.Figure {
	runs := len(sorted)
	outside := sort.Search(runs/2, func(k int) bool { return sample.RateTail(uint64(k), uint64(runs), 0.5) > 0.05 })
	if outside == 0 {
		return figure.Bare(medianOf(sorted).Value())
	}
	return figure.Sampled(medianOf(sorted).Value(), sorted[outside-1].Value(), sorted[runs-outside].Value())
}
