package meteor

import (
	_ "embed" // for the sampled rates
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// dealtRatesFile holds the sampled payout rates, in hundredths of a percent, of the
// first standard deals of one seed. TestDealtRates checks some, and with -update writes all.
//
//go:embed dealt_rates.txt
var dealtRatesFile string

// dealtTrials is the number of games that each of those cards was sampled over.
const dealtTrials = 100_000

var dealtRates = sync.OnceValue(func() (rates []int) {
	for field := range strings.FieldsSeq(dealtRatesFile) {
		rate, _ := strconv.Atoi(field)
		rates = append(rates, rate)
	}
	return rates
})

// realCards gives the marks to judge a payout rate by.
var realCards = engine.Say("Break-even is 100%%. The only real cards known (monnpare.blogspot.com) averaged 72%% on a day that their analyst judged tight, and two at the top setting paid 91%% and about 140%%.")

func basisPoints(rate enumerate.Figure) int { return int(math.Round(10_000 * rate.Value())) }

// isStandard reports whether a game can be set beside real cards and standard deals: a
// whole card, with the standard pay, rules and batches, before its first ball.
func isStandard(game meteor.Game) bool {
	card := game.Card()
	for range card.Changes() {
		return false
	}
	isEmpty := func(column [meteor.Rows]meteor.Cell) bool { return column[meteor.Rows-1].Colour == meteor.Empty }
	return len(game.Balls()) == 0 && game.Batches().String() == bomber.RealBatches &&
		len(card.Grid.Missing()) == 0 && !slices.ContainsFunc(card.Grid[:], isEmpty)
}

// amongDeals ranks a standard game's payout rate among random deals.
func (s oddsSheet) amongDeals() []block.Block {
	if !isStandard(s.Game) {
		return nil
	}
	rates := slices.Sorted(slices.Values(dealtRates()))
	atMost, _ := slices.BinarySearch(rates, basisPoints(s.PayoutRate)+1)
	share := float64(atMost) / float64(len(rates))
	percent := func(share float64) block.Value { return block.Percent(block.Float(max(share, 0.01)), 0) }
	place := engine.Say("top %s", percent(1-share))
	if share < 0.5 {
		place = engine.Say("bottom %s", percent(share))
	}
	return append([]block.Block{block.Heading(engine.Say("Beside real cards")), block.Paragraph(realCards)},
		dealsSection(engine.Say("Among them this card is in the %s.", place))...)
}

// visitAmongDeals gives the range of the mean rate of 95% of visits that place the bets of games on random deals.
func visitAmongDeals(games []study.ReviewedGame) []block.Block {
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
	return dealsSection(engine.Say("With the same bets, as many of them come to between %s and %s, 95 times in 100.",
		block.Percent(block.Float(means[visits/40]), 0), block.Percent(block.Float(means[visits-1-visits/40]), 0)))
}

func dealsSection(comparison engine.Message) []block.Block {
	return []block.Block{
		block.Heading(engine.Say("Beside random deals (sampled)")),
		block.Paragraph(sheet.Sentences(engine.Say("Random deals pay 55%% on average, which is less than the real cards known."), comparison)),
		block.Note(engine.Say("These are %s standard deals, each sampled over %s games.", block.Count(len(dealtRates())), block.Count(dealtTrials))),
	}
}
