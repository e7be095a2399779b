package study

import (
	"context"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

// MeteorTables hold the exact odds of example cards, and the sampled odds of standard deals.
type MeteorTables struct {
	Names []string
	Cards []*enumerate.MeteorOdds // one for each name
	Deals *enumerate.DealSample

	// The payout rates published at monnpare.blogspot.com in 2022, from a million
	// games: overall, and by merged borders, where "13" is the chests 2 2 1 1 1.
	Published         float64
	PublishedPatterns map[string]float64
}

func meteorTables(ctx context.Context, plan TablesPlan, options enumerate.Options) (t MeteorTables, err error) {
	t = MeteorTables{Names: plan.Cards, Published: .5527, PublishedPatterns: map[string]float64{
		"1": .588, "2": .615, "3": .621, "4": .636, "5": .604, "6": .573,
		"12": .492, "13": .547, "14": .526, "15": .542, "16": .468, "23": .540, "24": .569, "25": .561,
		"26": .511, "34": .559, "35": .570, "36": .540, "45": .532, "46": .530, "56": .482,
	}}
	games := make([]meteor.Game, len(plan.Cards))
	for i, name := range plan.Cards {
		card, err := meteor.Example(name)
		if err != nil {
			return t, err
		}
		if games[i], err = meteor.NewGame(card, nil); err != nil {
			return t, err
		}
	}
	if t.Cards, err = Sweep(ctx, games, options); err != nil {
		return t, err
	}
	t.Deals, err = enumerate.SimulateDeal(ctx, enumerate.DealtGames{Deal: meteor.StandardDeal()}, plan.Deals, options)
	return t, err
}
