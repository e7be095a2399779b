package meteor

import (
	_ "embed" // for the sampled rates
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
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

func dealtMean() block.Value {
	sum := 0
	for _, rate := range dealtRates() {
		sum += rate
	}
	return block.Percent(block.Float(float64(sum)/10_000/float64(len(dealtRates()))), 0)
}

func basisPoints(rate enumerate.Figure) int { return int(math.Round(10_000 * rate.Value())) }

// likeDealt reports whether a game can be set beside standard deals: a whole card,
// with the standard pay, rules and batches, before its first ball.
func likeDealt(game meteor.Game) bool {
	card := game.Card()
	for range card.Changes() {
		return false
	}
	isEmpty := func(column [meteor.Rows]meteor.Cell) bool { return column[meteor.Rows-1].Colour == meteor.Empty }
	return len(game.Balls()) == 0 && game.Batches().String() == realBatches &&
		len(card.Grid.Missing()) == 0 && !slices.ContainsFunc(card.Grid[:], isEmpty)
}

// withStanding puts under the first of some figures, a game's payout rate, how it stands
// among dealt cards. It returns the note that says what they are, if it does.
func withStanding(figures block.Figures, game meteor.Game, rate enumerate.Figure) (block.Figures, []block.Block) {
	if !likeDealt(game) {
		return figures, nil
	}
	rates, own := dealtRates(), basisPoints(rate)
	above := 0
	for _, dealt := range rates {
		if dealt > own {
			above++
		}
	}
	share := float64(above) / float64(len(rates))
	place := engine.Say("top %d%%", max(int(math.Round(100*share)), 1))
	if share > 0.5 {
		place = engine.Say("bottom %d%%", max(int(math.Round(100*(1-share))), 1))
	}
	standing := block.Value{Shown: place, Aside: engine.Say("sampled; they pay %s on average", dealtMean())}
	note := engine.Say("The dealt cards are %s standard deals, each sampled over %s games. Real cards seem to pay more.",
		block.Count(len(rates)), block.Count(dealtTrials))
	return slices.Insert(figures, 1, block.Figure{Name: engine.Say("Among dealt cards"), Value: standing}), []block.Block{block.Note(note)}
}
