package meteor

import (
	"math/rand/v2"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

// readDeal returns the standard deal as the request changes it.
func readDeal(r *game.Request) meteor.Deal {
	deal := meteor.StandardDeal()
	r.Set(deal.Set, dealing...)
	r.Set(deal.Set, chests)
	return deal
}

// refuseDealing refuses the fields that would do nothing, because the cards are given.
func refuseDealing(r *game.Request) {
	for _, f := range dealing {
		if r.Has(f) {
			r.FieldError(nil, engine.Errorf("%s is for dealt cards, and does not change a card that is given", engine.Field(f.Name)))
		}
	}
}

func readRandom(r *game.Request) (none enumerate.DealQuestion) {
	if r.Has(drawn) {
		r.FieldError(nil, engine.Errorf("%s needs a card, and random deals a new one for every game", engine.Field(drawn.Name)))
	}
	deal := readDeal(r)
	dealer, err := meteor.NewDealer(deal)
	if r.FieldError(nil, err); r.Err() != nil {
		return none
	}
	// What the what-ifs make of any one card, they make of all.
	model := start(r, dealer.Card(rand.New(rand.NewPCG(0, 0))))
	if r.Err() != nil {
		return none
	}
	if r.Has(kinds) {
		if strings.ContainsAny(input.Fold(r.Text(kinds)), "0123456789") {
			r.FieldError(kinds, engine.Errorf("single numbers need a card, and random deals a new one for every game"))
		}
		deal.Mix = mixOf(&model.Card().Grid)
	}
	return enumerate.DealQuestion{Deal: deal, Batches: model.Batches(), Pay: &model.Card().Pay, Rules: model.Card().Rules}
}

// mixOf returns the mix that deals, in equal shares, the kinds that are on a grid.
func mixOf(grid *meteor.Grid) (mix [3]int) {
	for x := range grid {
		for _, cell := range grid[x] {
			if cell.Number != 0 {
				mix[cell.Kind-meteor.Bomb] = 1
			}
		}
	}
	return mix
}
