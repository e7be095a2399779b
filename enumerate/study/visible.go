package study

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// VisibleShare samples the share of the variance of the payout rate between standard deals
// that is due to what shows before the bet. It reveals each of a number of cards twice,
// and plays 2,000 games in all on the two.
func VisibleShare(ctx context.Context, cards int, seed uint64, options enumerate.Options) (enumerate.Figure, error) {
	unarmed := meteor.StandardDeal()
	unarmed.Armed.SetInt64(0)
	visible, _ := meteor.NewDealer(unarmed) // both deals are valid, and so are their cards
	hidden, _ := meteor.NewDealer(meteor.StandardDeal())
	model, _ := meteor.NewGame(visible.Card(sample.Stream(seed, 0)), nil)
	plan := sample.Plan{Trials: 500, Seed: seed, Threads: pool.Threads(options.Threads), Progress: options.Progress}
	rates, err := solver.SampleTwice(ctx, plan, model, 2*cards, func(i int, random *rand.Rand) meteor.Card {
		return hidden.Reveal(visible.Card(sample.Stream(seed, uint64(i/2))), random)
	})
	if err != nil {
		return enumerate.Figure{}, err
	}
	// Two samples of one card have its whole rate in common, and those of two twins only the visible part.
	twins, means := make(sample.Pairs, cards), rates.Means()
	for i := range twins {
		twins[i] = [2]float64(means[2*i:])
	}
	part, whole := twins.Products(), rates.Products()
	partMean, _ := sample.MeanAndMargin(part)
	wholeMean, _ := sample.MeanAndMargin(whole)
	share := partMean / wholeMean
	for i := range part { // the error of a ratio, to the first order
		part[i] = (part[i] - share*(whole[2*i]+whole[2*i+1])/2) / wholeMean
	}
	_, margin := sample.MeanAndMargin(part)
	share = math.Round(1e4*share) / 1e4 // its last digits depend on the processor
	return figure.Sampled(share, share-margin, share+margin), nil
}
