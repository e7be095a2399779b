package gacha

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
)

var ratesAsTyped = map[string]string{
	"5x2.4%":                 "5x2.4%",
	"５×２．４％":                 "5x2.4%",
	" 5 X 2.4 % ":            "5x2.4%",
	"2.4%x5":                 "5x2.4%",
	"2%、2%，2.5%,":            "2x2%,2.5%",
	"2% 1%":                  "2%,1%",
	"1/6, 5 / 6":             "1/6,5/6",
	"2x1%,3x0.5%":            "2x1%,3x0.5%",
	"1：2：3":                  "1/6,1/3,50%",
	"2x1.5 : 0 : 7":          "2x15%,0%,70%",
	"1/1,000":                "0.1%",
	"1/5,000,1/2,765":        "0.02%,1/2765",
	"1/1 000":                "0.1%",
	"1/1,500×2":              "2x1/1500",
	"1,000x0.1%":             "1000x0.1%",
	"1/2,100x0.1%":           "50%,100x0.1%",
	"1e-05,2%,1/4,100x1e-05": "0.001%,2%,25%,100x0.001%",
	"1/2,100/1000":           "50%,10%",
	"2%x2,3%x2,1%":           "2x2%,2x3%,1%",
	"1:1:1,998":              "2x0.05%,99.9%",
	"5種で12%":                 "5x2.4%",
	"全5種 合計12%、2種で各1%":       "5x2.4%,2x1%",
	"2x1%+3x0.5%":            "2x1%,3x0.5%",
	"2765分の1、100分の1":         "1/2765,1%",
	"1万分の1":                  "0.01%",
	"1 in 128, 1 in 1,000":   "0.78125%,0.1%",
	"約1/319.7 約 1/10":        "10/3197,10%",
	"0.7パーセント・1 ﾊﾟｰｾﾝﾄ": "0.7%,1%",
	"2.4%×5種":               "5x2.4%",
	"2.4%ずつ5種":              "5x2.4%",
	"2.4%５種 5種類1%ずつ":        "5x2.4%,5x1%",
	"確率1÷128, one in 4":     "0.78125%,25%",
	"5種 各2.4%":              "5x2.4%",
	"各2.4％が５種類":             "5x2.4%",
	"5 items x 2.4 percent": "5x2.4%",
	"10x1/110,10x1/11":      "10x1/110,10x1/11",
}

func TestParseRates(t *testing.T) {
	t.Parallel()
	for text, want := range ratesAsTyped {
		if rates, err := ParseRates(text); err != nil || FormatRates(rates) != want {
			t.Errorf("%q is read as %s, %v; want %s", text, FormatRates(rates), err, want)
		}
	}
}

func TestParseRatesPointsAtTheFault(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ text, fault, says string }{
		{"", "", "missing"},
		{"1%,,2%", ",", "missing"},
		{"1%，５×２．４", "５×２．４", "write 2.4%"},
		{"1%,-2%", "-2%", "not a rate"},
		{"1:2,3%", "2,3%", "mix with nothing"},
		{"1%:2%", "1%", "mix with nothing"},
		{"1:2 3", "2 3", "not a weight"},
		{"0x1%", "0x1%", "not a number of items"},
		{"1%×10連", "1%×10連", "not a number of items"},
		{"100回x1%", "100回x1%", "not a number of items"},
		{"5x", "5x", "not a rate"},
		{"1/0", "1/0", "zero"},
		{"5x0,7%", "5x0,7%", "write 0.7%"},
		{"1%,2,4%", "2,4%", "write 2.4%"},
		{"0,75", "0,75", "write 0.75"},
		{"0,1", "0,1", "write 0.1"},
		{"0,007x2", "0,007x2", "write 0.007"},
		{"1/319,7", "1/319,7", "write 1/319.7"},
		{"1/1.000", "1/1.000", "write 1000 or 1"},
		{"2,500%", "2,500%", "write 2.500% or 2500%"},
		{"2,3,5", "2", "write 2%"},
		{"0:0", "", "every rate is 0"},
		{"9000x0.001%,999999999x0%", "999999999x0%", "limit"},
	} {
		_, err := ParseRates(c.text)
		refusal, ok := errors.AsType[*engine.Error](err)
		if !ok || !strings.Contains(err.Error(), c.says) || refusal.Place.Text[refusal.Place.Start:refusal.Place.End] != c.fault {
			t.Errorf("%q gives %#v, want %q at %q", c.text, err, c.says, c.fault)
		}
	}
}

func TestWhatCouldMeanTwoThingsIsRefusedWithBoth(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"0.75": "0.75% or 75%", "2x0.3,0.1": "0.3% or 30%", "1": "1% or 100%", "100": "100% or 1/100", "0.5,0.5": "0.5% or 50%",
		"１：１０８": "write 1/108; for two, set --total", "127:1": "write 1/127", "1/2.765": "write 2765 or 2.7650",
		"1/319%": "write 1/319 or 1/31900", "1/52 + 1/13312": "write 257/13312 or 1/52,1/13312", "2%+1%": "write 3% or 2%,1%",
		"5種12%": "write 5x12% or 5種で12%", "5種": "--total",
	} {
		if _, err := ParseRates(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}

func TestTheRestOfTheQuestionSettlesBareNumbers(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		notation   Notation
		text, want string
	}{
		{Notation{Unit: Percent}, "0.75,1/8", "0.75%,12.5%"},
		{Notation{Unit: Share}, "5*0.024", "5x2.4%"},
		{Notation{Unit: Share}, "0,0.5,0,0", "0%,50%,2x0%"},
		{Notation{Unit: OneIn}, "2x20", "2x5%"},
		{Notation{Unit: OneIn}, "1:108", "1/108"},
		{Notation{Unit: Count, Box: 80}, "4,8", "5%,10%"},
		{Notation{Box: 80}, "4個", "5%"},
		{Notation{Box: 80}, "20,60", "25%,75%"},
		{Notation{}, "20,30,50", "20%,30%,50%"},
		{Notation{Scaled: true}, "1:3", "25%,75%"},
		{Notation{Scaled: true}, "2,3,5", "2%,3%,5%"},
		{Notation{Scaled: true}, "５種", "5x1%"},
	} {
		if rates, err := c.notation.ParseRates(c.text); err != nil || FormatRates(rates) != c.want {
			t.Errorf("%+v is read as %s, %v", c, FormatRates(rates), err)
		}
	}
}

func TestParseNamesAndOwned(t *testing.T) {
	t.Parallel()
	if got := ParseNames("太陽、 Moon\x1b[0m，"); !slices.Equal(got, []string{"太陽", "Moon [0m", ""}) {
		t.Errorf("names: %q", got)
	}
	if got, err := ParseOwned("２枚，3x0 1"); err != nil || !slices.Equal(got, []int{2, 0, 0, 0, 1}) {
		t.Errorf("owned: %v, %v", got, err)
	}
}

func FuzzParse(f *testing.F) {
	for text := range ratesAsTyped {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rates, ratesErr := ParseRates(text)
		_, ownedErr := ParseOwned(text)
		for _, err := range []error{ratesErr, ownedErr} {
			if refusal, ok := errors.AsType[*engine.Error](err); err != nil && (!ok || refusal.Place.Start > refusal.Place.End || refusal.Place.End > len(text)) {
				t.Fatalf("%#v", err)
			}
		}
		if ratesErr != nil || (Game{Rates: rates}).Validate() != nil {
			return
		}
		// A rate may come out longer than can be typed.
		if again, err := ParseRates(FormatRates(rates)); err == nil && !slices.EqualFunc(rates, again, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }) {
			t.Fatalf("%v is read back as %v", rates, again)
		}
	})
}
