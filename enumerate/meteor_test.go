package enumerate_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

func oddsOf(t testing.TB, game meteor.Game) *enumerate.MeteorOdds {
	t.Helper()
	odds, err := enumerate.Meteor(t.Context(), game, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	checkExampleDraws(t, odds)
	return odds
}

func checkExampleDraws(t testing.TB, odds *enumerate.MeteorOdds) {
	t.Helper()
	card, drawn := odds.Game.Card(), odds.Game.Balls()
	end := func(balls []int) meteor.Outcome {
		game := meteortest.Game(t, *card, odds.Game.Batches(), balls...)
		if game.Due() != 0 || !slices.Equal(balls[:len(drawn)], drawn) {
			t.Errorf("%v is not a whole draw that begins with %v", balls, drawn)
		}
		return game.Outcome()
	}
	if got, want := card.Payout(end(odds.TopDraw)), odds.Payouts[len(odds.Payouts)-1].Payout; got != want {
		t.Errorf("the top draw %v pays %v, want %v", odds.TopDraw, got, want)
	}
	if (len(odds.ClearDraws) == 0) != (odds.Clear.Value() == 0) || len(odds.ClearDraws) > 5 {
		t.Errorf("%d all-clear draws at a rate of %v", len(odds.ClearDraws), odds.Clear.Value())
	}
	for _, balls := range odds.ClearDraws {
		if !end(balls).Clear {
			t.Errorf("%v is no all-clear", balls)
		}
	}
}

// The expected results come from an independent solver.
func TestMeteorExamples(t *testing.T) {
	t.Parallel()
	for name, batches := range map[string]engine.Batches{
		"standard": nil, "heavy": nil, "lively": nil, "three-colours": nil,
		"standard.one-by-one": {1, 1, 1, 1, 1, 1, 1, 1},
		"standard.nine-balls": {3, 2, 1, 1, 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			if name != "standard" && os.Getenv("CI") == "" {
				t.Skip("counts a whole card; set CI=true")
			}
			t.Parallel()
			type figure struct{ Fraction string }
			var want struct {
				Draws      uint64
				PayoutRate figure `json:"payout_rate"`
				Clear      figure
				Chests     []struct{ Open figure }
				Chains     []enumerate.ChainCount `json:"max_chains"`
				Payouts    []struct {
					Payout json.Number
					Draws  uint64
				}
			}
			data, err := os.ReadFile("testdata/" + name + ".json")
			if err == nil {
				err = json.Unmarshal(data, &want)
			}
			if err != nil {
				t.Fatal(err)
			}
			card, _, _ := strings.Cut(name, ".")
			odds := oddsOf(t, meteortest.Example(t, card, batches))
			var chests []*big.Rat
			for _, chest := range odds.Chests {
				chests = append(chests, chest.Open.Fraction())
			}
			got := fmt.Sprint(odds.Draws, odds.PayoutRate.Fraction(), odds.Clear.Fraction(), chests, odds.Chains, odds.Payouts)
			if got, want := words(got), words(fmt.Sprint(want)); !slices.Equal(got, want) {
				t.Errorf("got  %v\nwant %v", got, want)
			}
		})
	}
}

// words returns the values in a printed structure.
func words(printed string) []string {
	return strings.FieldsFunc(printed, func(r rune) bool { return strings.ContainsRune("{}[] ", r) })
}

func TestMidGameEqualsBruteForce(t *testing.T) {
	t.Parallel()
	balls := []int{24, 10, 1, 3, 4, 17, 14, 7}
	for drawn := 3; drawn <= len(balls); drawn++ {
		if drawn < 4 && os.Getenv("CI") == "" {
			continue
		}
		name := meteor.Examples()[drawn%len(meteor.Examples())]
		checkAgainstBruteForce(t, meteortest.Example(t, name, nil, balls[:drawn]...))
	}
	for seed := range 60 {
		checkAgainstBruteForce(t, meteortest.RandomGame(t, seed, []engine.Batches{{1}, {2}, {1, 1}}[seed%3]))
	}
}

func checkAgainstBruteForce(t *testing.T, game meteor.Game) {
	t.Helper()
	type counts struct {
		Draws, Pay, Clears, Wins uint64
		Opens                    [meteor.Columns]uint64
		Chains                   map[int]uint64
		Payouts                  map[meteor.Multiple]uint64
	}
	want := counts{Chains: map[int]uint64{}, Payouts: map[meteor.Multiple]uint64{}}
	got := counts{Chains: maps.Clone(want.Chains), Payouts: maps.Clone(want.Payouts)}
	for outcome, draws := range meteortest.BruteForce(game) {
		payout := game.Card().Payout(outcome)
		want.Draws += draws
		want.Pay += uint64(payout) * draws
		want.Chains[outcome.Chain] += draws
		want.Payouts[payout] += draws
		if payout > 0 {
			want.Wins += draws
		}
		if outcome.Clear {
			want.Clears += draws
		}
		for chest, open := range outcome.Open {
			if open {
				want.Opens[chest] += draws
			}
		}
	}

	odds := oddsOf(t, game)
	times := func(figure enumerate.Figure, n uint64) uint64 {
		product := new(big.Rat).Mul(figure.Fraction(), new(big.Rat).SetUint64(n))
		if !product.IsInt() {
			t.Errorf("%v is no share of %d", figure.Fraction(), n)
		}
		return product.Num().Uint64()
	}
	got.Draws, got.Clears, got.Wins = odds.Draws, times(odds.Clear, odds.Draws), times(odds.AnyWin, odds.Draws)
	got.Pay = times(odds.PayoutRate, odds.Draws*uint64(meteor.Bet))
	parts := odds.ClearPay.Fraction()
	for i, chest := range odds.Chests {
		got.Opens[i] = times(chest.Open, odds.Draws)
		parts.Add(parts, chest.Pay.Fraction())
	}
	for _, chain := range odds.Chains {
		got.Chains[chain.Chain] = chain.Draws
	}
	for _, payout := range odds.Payouts {
		got.Payouts[payout.Payout] = payout.Draws
	}
	if fmt.Sprint(got) != fmt.Sprint(want) || parts.Cmp(odds.PayoutRate.Fraction()) != 0 {
		t.Errorf("after %v on\n%v\ngot  %+v, in parts %v\nwant %+v", game.Balls(), game.Card(), got, parts, want)
	}
	checkReach(t, odds)
}

func checkReach(t *testing.T, odds *enumerate.MeteorOdds) {
	t.Helper()
	drawn, want := len(odds.Game.Balls()), 0
	if drawn > 0 && odds.Game.Due() == 1 {
		want = engine.Pockets - drawn
	}
	if len(odds.Next) != want {
		t.Fatalf("%d next balls after %v, want %d", len(odds.Next), odds.Game.Balls(), want)
	}
	rate, clears := new(big.Rat), new(big.Rat)
	for _, next := range odds.Next {
		share := big.NewRat(1, int64(want))
		rate.Add(rate, new(big.Rat).Mul(share, next.PayoutRate.Fraction()))
		clears.Add(clears, new(big.Rat).Mul(share, next.Clear.Fraction()))
	}
	if want > 0 && (rate.Cmp(odds.PayoutRate.Fraction()) != 0 || clears.Cmp(odds.Clear.Fraction()) != 0) {
		t.Errorf("after %v the next balls average %v and %v, not the whole", odds.Game.Balls(), rate, clears)
	}
}

// The largest pay table on ten balls takes the sums of pay past 64 bits.
func TestLargestPay(t *testing.T) {
	t.Parallel()
	var grid meteor.Grid
	grid[3][0] = meteor.Cell{Colour: meteor.Armed, Number: 1, Kind: meteor.Bomb}
	grid[3][1] = meteor.Cell{Colour: meteor.Armed, Number: 2, Kind: meteor.Bomb}
	chests, _ := meteor.NewChests(7)
	card := meteor.NewCard(grid, chests)
	card.Pay = meteor.Pay{ClearBase: 10000 * meteor.Bet, ClearStep: 10000 * meteor.Bet}
	for x := range card.Pay.Odds {
		card.Pay.Odds[x] = 1000 * meteor.Bet
	}
	odds := oddsOf(t, meteortest.Game(t, card, engine.Batches{3, 3, 3, 1}))
	if got, want := odds.PayoutRate.Fraction(), big.NewRat(27000*(25*24-15*14), 25*24); got.Cmp(want) != 0 {
		t.Errorf("the payout rate is %v, want %v", got, want)
	}
}
