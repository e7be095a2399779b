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
	"5*0.024":                "5x2.4%",
	"2.4%x5":                 "5x2.4%",
	"2%、2%，2.5%,":            "2x2%,2.5%",
	"2% 1%":                  "2%,1%",
	"1/6, 5 / 6":             "1/6,5/6",
	"0.1,0.4":                "10%,40%",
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
	"0,0.5,0,0":              "0%,50%,2x0%",
	"1,1,1":                  "3x100%",
	"1:1,999":                "0.05%,99.95%",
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
	for text, want := range ratesAsTyped {
		if rates, err := ParseRates(text); err != nil || FormatRates(rates) != want {
			t.Errorf("%q is read as %s, %v; want %s", text, FormatRates(rates), err, want)
		}
	}
}

func TestParseRatesPointsAtTheFault(t *testing.T) {
	for _, c := range []struct{ text, fault, says string }{
		{"", "", "missing"},
		{"1%,,2%", ",", "missing"},
		{"1%，５×２．４", "５×２．４", "write 2.4%"},
		{"1%,-2%", "-2%", "not a rate"},
		{"1:2,3%", "2,3%", "mix with nothing"},
		{"1%:2%", "1%", "mix with nothing"},
		{"1:2 3", "2 3", "not a weight"},
		{"0x1%", "0x1%", "not a number of items"},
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

func TestReadRatesWarnsOfWhatElseMayBeMeant(t *testing.T) {
	for text, want := range map[string]string{
		"0.75": "read as 75%", "2x0.3,0.1": "read as 30%", "1": "read as 100%", "１：１０８": "write 1/108", "1/2.765": "write 2765",
		"1/319%": "leave out the % sign",
		"0.75%":  "", "1/108": "", "1:2:3": "", "1:1": "", "0,1e-05": "",
	} {
		_, warnings, err := ReadRates(text)
		if err != nil || len(warnings) != min(len(want), 1) || want != "" && !strings.Contains(warnings[0].String(), want) {
			t.Errorf("%q gives %v, %v; want %q", text, warnings, err, want)
		}
	}
}

func TestParseMoney(t *testing.T) {
	for text, want := range map[string]string{
		"300": "300", "2.99": "299/100", "￥３０，０００": "30000", "1.5万円": "15000", "$5": "5",
		"2,99": "", "-1": "", "": "",
	} {
		if got, err := ParseMoney(text); (err != nil) != (want == "") || err == nil && got.RatString() != want {
			t.Errorf("%q is read as %v, %v; want %q", text, got, err, want)
		}
	}
}

func TestABudgetBuysWholeDraws(t *testing.T) {
	if draws, err := Buys(big.NewRat(3, 10), big.NewRat(1, 10)); draws != 3 || err != nil {
		t.Errorf("0.3 buys %d at 0.1, %v", draws, err)
	}
	if draws, err := Buys(big.NewRat(899, 1), big.NewRat(300, 1)); draws != 2 || err != nil {
		t.Errorf("899 buys %d at 300, %v", draws, err)
	}
	if _, err := Buys(big.NewRat(1, 1), new(big.Rat)); err == nil {
		t.Error("a price of 0 is taken")
	}
}

func TestParseNamesAndOwned(t *testing.T) {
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
	f.Add("¥1,000万")
	f.Fuzz(func(t *testing.T, text string) {
		rates, ratesErr := ParseRates(text)
		_, ownedErr := ParseOwned(text)
		_, moneyErr := ParseMoney(text)
		for _, err := range []error{ratesErr, ownedErr, moneyErr} {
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
