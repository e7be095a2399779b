package enumerate

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A BeforeBetSample holds the sampled odds of a card of which only the colours, numbers and chests are known.
type BeforeBetSample struct {
	Game meteor.Game
	Deal meteor.Deal // of which only Armed and Mix matter
	Sampling
	MeteorFigures // over all that may be revealed

	// Rates are the payout rates, ascending, of some cards that it may turn out to be, each sampled over RateTrials games.
	Rates      []float64
	RateTrials int
	Deviation  Figure // the standard deviation of such rates, without the noise of their samples
}

func (*BeforeBetSample) isOdds() {}

const revealedCards = 200

// SimulateBeforeBet deals, for every trial of a game that has not begun, what
// [meteor.Dealer.Reveal] does. It plays twice as many more for the spread of the rate.
func SimulateBeforeBet(ctx context.Context, game meteor.Game, deal meteor.Deal, sampling Sampling, options Options) (*BeforeBetSample, error) {
	dealer, err := meteor.NewDealer(deal)
	if err != nil {
		return nil, err
	}
	reveal := func(random *rand.Rand) meteor.Card {
		card := *game.Card()
		card.Grid = dealer.Reveal(card.Grid, random)
		return card
	}
	counts, err := countTrials(ctx, sampling, options.part(0, 0.5), dealtMeteor(reveal, game))
	if err != nil {
		return nil, err
	}
	half := int(min(max(sampling.Trials/revealedCards, 100), 1_000_000))
	rates, err := sampleTwice(ctx, revealedCards, half, sampling.Seed, options.part(0.5, 1), game, func(_ int, random *rand.Rand) meteor.Card { return reveal(random) })
	if err != nil {
		return nil, err
	}
	result := &BeforeBetSample{Game: game, Deal: deal, Sampling: sampling, MeteorFigures: meteorCounts{counts}.figures(game.Card()), RateTrials: 2 * half}
	for _, rate := range rates {
		result.Rates = append(result.Rates, (rate[0]+rate[1])/2)
	}
	slices.Sort(result.Rates)
	variance, margin := meanAndMargin(products(rates))
	root := func(x float64) float64 { return math.Sqrt(max(x, 0)) }
	result.Deviation = figure.Sampled(root(variance), root(variance-margin), root(variance+margin))
	return result, nil
}

// VisibleShare samples the share of the variance of the payout rate between standard deals
// that is due to what shows before the bet. It reveals each of a number of cards twice,
// and plays 2,000 games in all on the two.
func VisibleShare(ctx context.Context, cards int, seed uint64, options Options) (Figure, error) {
	unarmed := meteor.StandardDeal()
	unarmed.Armed.SetInt64(0)
	visible, _ := meteor.NewDealer(unarmed) // both deals are valid, and so are their cards
	hidden, _ := meteor.NewDealer(meteor.StandardDeal())
	model, _ := meteor.NewGame(visible.Card(sample.Stream(seed, 0)), nil)
	rates, err := sampleTwice(ctx, 2*cards, 500, seed, options, model, func(i int, random *rand.Rand) meteor.Card {
		card := visible.Card(sample.Stream(seed, uint64(i/2)))
		card.Grid = hidden.Reveal(card.Grid, random)
		return card
	})
	if err != nil {
		return Figure{}, err
	}
	// Two samples of one card have its whole rate in common, and those of two twins only the visible part.
	twins := make([][2]float64, cards)
	for i := range twins {
		twins[i] = [2]float64{(rates[2*i][0] + rates[2*i][1]) / 2, (rates[2*i+1][0] + rates[2*i+1][1]) / 2}
	}
	part, whole := products(twins), products(rates)
	partMean, _ := meanAndMargin(part)
	wholeMean, _ := meanAndMargin(whole)
	share := partMean / wholeMean
	for i := range part { // the error of a ratio, to the first order
		part[i] = (part[i] - share*(whole[2*i]+whole[2*i+1])/2) / wholeMean
	}
	_, margin := meanAndMargin(part)
	share = math.Round(1e4*share) / 1e4 // its last digits depend on the processor
	return figure.Sampled(share, share-margin, share+margin), nil
}

// sampleTwice deals a number of cards for games like model, and returns two
// independent samples of the payout rate of each, over trials games apiece.
func sampleTwice(ctx context.Context, cards, trials int, seed uint64, options Options, model meteor.Game, deal func(i int, random *rand.Rand) meteor.Card) ([][2]float64, error) {
	const ownStreams = 1 << 63 // apart from those of any other sample with the seed
	rates, players := make([][2]float64, cards), make([]*kernel.Player, options.threads())
	start, _ := model.Position()
	advance := sample.Meter(options.Progress, int64(cards))
	return rates, pool.Run(ctx, len(players), cards, func(worker, i int) error {
		if players[worker] == nil {
			players[worker] = kernel.NewPlayer(kernel.Backends()[0])
		}
		random := sample.Stream(seed, ownStreams+uint64(i))
		card, position := deal(i, random), start
		position.Board, position.Chests = card.Grid.Board(), card.Chests
		var paid [2]meteor.Multiple
		players[worker].Play(random, slices.Repeat([]*meteor.Position{&position}, 2*trials), func(game int, outcome meteor.Outcome) {
			paid[game%2] += card.Payout(outcome)
		})
		bets := float64(trials) * float64(meteor.Bet)
		rates[i] = [2]float64{float64(paid[0]) / bets, float64(paid[1]) / bets}
		advance(1)
		return nil
	})
}

// products returns terms whose mean is the covariance of pairs: the variance of what their two sides share.
func products(pairs [][2]float64) []float64 {
	var mean float64
	for _, pair := range pairs {
		mean += (pair[0] + pair[1]) / float64(2*len(pairs))
	}
	terms := make([]float64, len(pairs))
	for i, pair := range pairs {
		terms[i] = (pair[0] - mean) * (pair[1] - mean)
	}
	return terms
}

// meanAndMargin returns the mean of many terms, and half the width of its 95% interval by the normal curve.
func meanAndMargin(terms []float64) (mean, margin float64) {
	n := float64(len(terms))
	for _, term := range terms {
		mean += term / n
	}
	for _, term := range terms {
		margin += (term - mean) * (term - mean)
	}
	return mean, 1.96 * math.Sqrt(margin/n/(n-1))
}
