package study

import (
	"context"
	"fmt"

	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
)

// GachaTables hold the odds of some complete gachas.
type GachaTables struct {
	Price int64 // of one draw, in yen

	// The worked example is an event of 2012: within a budget, within the draws
	// of a run that was published, and with 1 to 5 of its cards needed.
	Example, Run *enumerate.GachaOdds
	Needs        []*enumerate.GachaOdds

	Grid      [][]*enumerate.GachaOdds // sets of equal items: a row for each size, a column for each rate
	Published []PublishedMean
}

// A PublishedMean is a mean number of draws as somebody else gave it.
type PublishedMean struct {
	Odds         *enumerate.GachaOdds
	Rates        string
	Mean, Source string
}

func gachaTables(ctx context.Context, options enumerate.Options) (t GachaTables, err error) {
	// solve does nothing after the first error.
	solve := func(rates string, need int, within *int64) (odds *enumerate.GachaOdds) {
		game := gacha.Game{Need: need}
		if err == nil {
			game.Rates, err = gacha.ParseRates(rates)
		}
		if err == nil {
			odds, err = enumerate.Gacha(ctx, enumerate.GachaQuestion{Game: game, Within: within}, options)
		}
		return odds
	}
	const example, cards, price = "5x2.4%", 5, 300
	t = GachaTables{Price: price, Example: solve(example, 0, new(int64(30_000/price))), Run: solve(example, 0, new(int64(69_900/price)))}
	for need := range cards {
		t.Needs = append(t.Needs, solve(example, need+1, nil))
	}
	for _, size := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20} {
		var row []*enumerate.GachaOdds
		for _, rate := range []string{"0.5%", "1%", "2%", "3%", "5%"} {
			row = append(row, solve(fmt.Sprintf("%dx%s", size, rate), 0, nil))
		}
		t.Grid = append(t.Grid, row)
	}
	t.Published = []PublishedMean{
		{Rates: "1:2:3", Mean: "7.3", Source: "gist.github.com/doryokujin/2637068"},
		{Rates: "10x1/110,10x10/110", Mean: "322.1871", Source: "gist.github.com/doryokujin/2823485"},
		{Rates: "1:2:3:4:5:6:5:4:3:2:1", Mean: "769767316159/12574325400", Source: "math.stackexchange.com/questions/25568"},
	}
	for i := range t.Published {
		t.Published[i].Odds = solve(t.Published[i].Rates, 0, nil)
	}
	return t, err
}
