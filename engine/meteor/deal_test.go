package meteor_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

// The output also pins the deal: a seed must give the same card for good.
func ExampleDealer() {
	dealer, _ := meteor.NewDealer(meteor.StandardDeal())
	fmt.Print(dealer.Card(rand.New(rand.NewPCG(1, 2))))
	// Output:
	// P1*  R24< B    P    R    B    P
	// R    Y16* P    Y    G25> R    B21*
	// Y12* B    Y15* G    B3*  Y19* R
	// R    Y13* G    Y    P    R8<  X5>
	// Y    G11< P    G17> B22* X18> P
	// G    B2*  R    Y    P    B9*  R
	// B    P    G    P4>  G    P    G
	// Y6*  G    R    Y7>  P    X23* B20*
	// R    B    Y    G    R10* B14* Y
	// chests: 1 1 2 2 1
}

// dealer returns the dealer of the standard deal after some keys and values.
func dealer(t testing.TB, settings ...string) *meteor.Dealer {
	t.Helper()
	deal := meteor.StandardDeal()
	for i := 0; i < len(settings); i += 2 {
		if err := deal.Set(settings[i], settings[i+1]); err != nil {
			t.Fatal(err)
		}
	}
	dealer, err := meteor.NewDealer(deal)
	if err != nil {
		t.Fatal(err)
	}
	return dealer
}

const deals = 1000

// census deals cards, checks them, and counts what they hold.
func census(t *testing.T, dealer *meteor.Dealer) map[string]int {
	t.Helper()
	counts, random := map[string]int{}, rand.New(rand.NewPCG(3, 4))
	var rows [meteor.Rows]int
	var kinds [meteor.Left + 1]int
	var colours [meteor.Armed + 1]int
	for range deals {
		card := dealer.Card(random)
		if err := card.Validate(); err != nil {
			t.Fatalf("%v in\n%v", err, card)
		}
		counts["chests "+card.Chests.String()]++
		for _, column := range card.Grid {
			for y, cell := range column {
				colours[cell.Colour]++
				kinds[cell.Kind]++
				rows[y] += min(int(cell.Number), 1)
			}
		}
	}
	counts["plain"], counts["bomb"], counts["right"], counts["left"] = kinds[0], kinds[meteor.Bomb], kinds[meteor.Right], kinds[meteor.Left]
	counts["bottom"], counts["top"] = rows[0], rows[meteor.Rows-1]
	for colour, count := range colours {
		counts[meteor.Cell{Colour: meteor.Colour(colour)}.String()] = count
	}
	return counts
}

func TestDealsHoldWhatTheyPromise(t *testing.T) {
	standard := map[string]float64{
		"X": 2, "bomb": 12.5, "right": 6.25, "left": 6.25, "bottom": 25.0 / 9, "top": 25.0 / 9,
		"R": 12.2, "P": 12.2, "Y": 12.2, "G": 12.2, "B": 12.2, ".": 0,
	}
	for _, chests := range dealer(t).Patterns() {
		if chests.Len() < 5 || chests.Len() > 6 {
			t.Errorf("the pattern %v does not merge one or two borders", chests)
		}
		standard["chests "+chests.String()] = 1.0 / 21
	}
	if len(standard) != 12+21 {
		t.Errorf("there are %d different patterns", len(standard)-12)
	}
	for _, c := range []struct {
		settings []string
		want     map[string]float64 // on an average card
	}{
		{nil, standard},
		{[]string{"armed", "100%", "mix", "０：１：４", "chests", "3,4"}, map[string]float64{"X": 25, "bomb": 0, "right": 5, "left": 20, "chests 3 4": 1}},
		{[]string{"armed", "0", "colours", "3"}, map[string]float64{"X": 0, "R": 21, "Y": 21, "B": 21, "G": 0, "P": 0}},
		{[]string{"colours", "4", "bias", "bottom"}, map[string]float64{"G": 15.25, "P": 0, "bottom": 3.81, "top": 1.6}},
		{[]string{"bias", "top"}, map[string]float64{"bottom": 1.6, "top": 3.81, "X": 2}},
	} {
		counts := census(t, dealer(t, c.settings...))
		if counts["plain"] != (63-25)*deals {
			t.Errorf("%v: some cards lack a number", c.settings)
		}
		for what, mean := range c.want {
			if got := float64(counts[what]) / deals; math.Abs(got-mean) > 4*math.Sqrt(mean/deals) {
				t.Errorf("%v: a card has %.3f of %q; want %.3f", c.settings, got, what, mean)
			}
		}
	}
}

func TestRefusedDeals(t *testing.T) {
	for _, c := range [][3]string{
		{"armed", "101%", "0% to 100%"}, {"armed", "8", "write 8%"},
		{"mix", "0:0:0", "not all zero"}, {"mix", "2:1", "three whole"}, {"mix", "1001:1:1", "up to 1000"}, {"mix", "2:a:1", `"a" is not`},
		{"colours", "2", "3 to 5"}, {"colours", "6", "3 to 5"}, {"colours", "", "3 to 5"},
		{"bias", "left", "none, bottom, top"}, {"chests", "", "sum to 0"}, {"odds", "1", "not a key"},
	} {
		deal := meteor.StandardDeal()
		if err := deal.Set(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) || !reflect.DeepEqual(deal, meteor.StandardDeal()) {
			t.Errorf("%s %q gives %v and %v", c[0], c[1], err, deal)
		}
	}
	if _, err := meteor.NewDealer(meteor.Deal{}); err == nil {
		t.Error("the zero deal is not refused")
	}
}

func BenchmarkDeal(b *testing.B) {
	dealer, random := dealer(b), rand.New(rand.NewChaCha8([32]byte{}))
	for b.Loop() {
		dealer.Card(random)
	}
}
