package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
)

func ExampleParseNumbers() {
	fmt.Println(engine.ParseNumbers("１～４、１３", 1, 16))
	fmt.Println(engine.ParseNumbers("1-17", 1, 16))
	// Output:
	// [1 2 3 4 13] <nil>
	// [] 17 is out of range; the numbers here are 1 to 16
}

func TestListsAsTyped(t *testing.T) {
	for text, want := range map[string][]int{
		"":                 nil,
		"24,10,1":          {24, 10, 1},
		"{24, 10, 1}":      {24, 10, 1},
		"{{24,10},{1}}":    {24, 10, 1},
		"「２４　１０　１」":        {24, 10, 1},
		"24・10→01,":        {24, 10, 1},
		"\ufeff24\t10\n1 ": {24, 10, 1},
		"1～3、13":           {1, 2, 3, 13},
		"1 〜 3 13":         {1, 2, 3, 13},
		"１ー３，１３":           {1, 2, 3, 13},
		"24番と10番":          {24, 10},
		"0,0,26":           {0, 0, 26},
	} {
		if got, err := engine.ParseBalls(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %v, %v; want %v", text, got, err, want)
		}
	}
}

// refusal checks an error's wording, and the typed text that it points at.
func refusal(t *testing.T, err error, cause, at string) {
	t.Helper()
	refused, ok := errors.AsType[*engine.Error](err)
	if !ok {
		t.Errorf("got %v; want a refusal with %q", err, cause)
		return
	}
	if p := refused.Place; !strings.Contains(err.Error(), cause) || p.Text[p.Start:p.End] != at {
		t.Errorf("got %q at %q; want %q at %q", err, p.Text[p.Start:p.End], cause, at)
	}
}

func TestListsRefused(t *testing.T) {
	for _, c := range []struct{ text, cause, at string }{
		{"１、ａ、３", "not a whole number", "ａ"},
		{"1.5", "not a whole number", "1.5"},
		{"3 -5", "not a whole number", "-5"},
		{"24-10-1", "not a whole number", "24-10-1"},
		{"1-", "not a whole number", "1-"},
		{"99999999999999999999", "not a whole number", "99999999999999999999"},
		{"1,10～3", "write 3-10 for the range", "10～3"},
		{"1、、3", "missing", "、"},
		{"0,1", "0 is out of range", "0"},
		{"1,2-20001", "20001 is out of range", "2-20001"},
		{"1-10000,5", "the limit", "5"},
	} {
		_, err := engine.ParseNumbers(c.text, 1, 20000)
		refusal(t, err, c.cause, c.at)
	}
}

func TestBatches(t *testing.T) {
	for _, text := range []string{"3+2+1", "３＋２＋１", "3, 2, 1", "3 + 2 + 1"} {
		if got, err := engine.ParseBatches(text); err != nil || got.String() != "3+2+1" {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	for _, c := range []struct{ text, cause, at string }{
		{"", "no batches", ""},
		{"3+0", "batch 2 has no balls", ""},
		{"5+6", "more than 10 balls", ""},
		{"1-3", "not a number of balls", "1-3"},
		{"3++1", "missing", "+"},
	} {
		_, err := engine.ParseBatches(c.text)
		refusal(t, err, c.cause, c.at)
	}
}

func TestRates(t *testing.T) {
	for text, want := range map[string]string{
		"2.4%": "3/125", "２．４％": "3/125", "2。4 %": "3/125", "136%": "34/25", "010%": "1/10",
		"1/6": "1/6", "１／３１９．７": "10/3197", "010/30": "1/3", "0": "0/1", "1E-05": "1/100000",
	} {
		if got, err := engine.ParseRate(text); err != nil || got.String() != want {
			t.Errorf("%q gives %v, %v; want %s", text, got, err, want)
		}
	}
	for text, cause := range map[string]string{
		"90": "write 90%", ".5": ".5% or 50%", "1": "1% or 100%", "1/0": "divides by zero", "": "not a rate", "%": "not a rate", "-1%": "not a rate", "2,4%": "write 2.4%",
		"0x1": "not a rate", "1e999999999": "not a rate", "1e--1": "not a rate", "1_0%": "not a rate", "1½%": "not a rate", "1/2/3": "not a rate",
	} {
		_, err := engine.ParseRate(text)
		refusal(t, err, cause, text)
	}
}

func FuzzTypedNumbers(f *testing.F) {
	for _, seed := range []string{"1～10、13", "{24, 10, 1}", "3+2+1", "２．４％", "1/6", "1 - \xff", "約3万5千円", "1 in 1,000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		numbers, listErr := engine.ParseNumbers(text, 1, 25)
		if len(numbers) > 0 && (slices.Min(numbers) < 1 || slices.Max(numbers) > 25) {
			t.Errorf("%v is out of range", numbers)
		}
		_, batchesErr := engine.ParseBatches(text)
		rate, rateErr := engine.ParseRate(text)
		if rateErr == nil && rate.Sign() < 0 {
			t.Errorf("%v is negative", rate)
		}
		_, countErr := engine.ParseCount(text)
		money, moneyErr := engine.ParseMoney(text)
		if moneyErr == nil && money.Amount.Sign() < 0 {
			t.Errorf("%v is negative", money)
		}
		for _, err := range []error{listErr, batchesErr, rateErr, countErr, moneyErr} {
			refused, ok := errors.AsType[*engine.Error](err)
			if err != nil && (!ok || refused.Place.Start > refused.Place.End || refused.Place.End > len(refused.Place.Text)) {
				t.Errorf("%#v is no refusal with a sound place", err)
			}
		}
	})
}

func TestBallsJoinedByDashesAreNoRange(t *testing.T) {
	for text, want := range map[string][]int{"24-10-1": {24, 10, 1}, "２４ー１０ー１": {24, 10, 1}, "1-5-9 3-7": {1, 5, 9, 3, 7}, "1-3,7-8": {1, 2, 3, 7, 8}} {
		if got, err := engine.ParseBalls(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}
