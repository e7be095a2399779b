package engine_test

import (
	"testing"

	"github.com/lottaodds/lotta/engine"
)

func TestCountsAsTyped(t *testing.T) {
	for text, want := range map[string]int64{
		"200連": 200, "２００回": 200, "200 pulls": 200, "200連以内": 200, "二百連": 200, "5枚": 5, "5 medals": 5, "3種類": 3, "3ｹﾞｰﾑ": 3,
		"5k": 5000, "1.5K枚": 1500, "1M": 1e6, "2 million": 2e6, "1e6": 1e6, "1 000": 1000, "1,000": 1000, "-7": -7, "010": 10,
		"3万5千": 35000, "1万5000": 15000, "1万 5,000": 15000, "千五百": 1500, "1億2千万回": 120e6, "約100万": 1e6, "2.0": 2,
	} {
		if got, err := engine.ParseCount(text); err != nil || got.Int64() != want {
			t.Errorf("%q gives %v, %v; want %d", text, got, err, want)
		}
	}
	for text, cause := range map[string]string{
		"1.000": "write 1000", "1.000.000": "write 1000000", "1,5": "the comma in 1,5", "0,100": "the comma in 0,100", "4凸": "are 5",
		"3万円": `"円" is not the unit`, "$5": `"$" is not the unit`, "10連x20": "not the unit", "5%": "not the unit",
		"3万5": "not a whole", "5千3万4万": "not a whole", "k": "not a whole", "1.5": "not a whole", "": "not a whole",
	} {
		_, err := engine.ParseCount(text)
		refusal(t, err, cause, text)
	}
}

func TestMoneyAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		"300": "300 ", "$2.99": "299/100 $", "￥３０，０００": "30000 ¥", `\300`: "300 ¥", "300 Yen": "300 Yen", "USD 5": "5 USD", "0.125": "1/8 ", "1.1250": "9/8 ",
		"1万5000円": "15000 円", "3万5千": "35000 ", "3千円": "3000 円", "予算三万円まで": "30000 円", "5k": "5000 ", "5k gems": "5000 gems",
		"150ジュエル": "150 ジュエル", "5オーブ": "5 オーブ", "石150個": "150 石", "150kr": "150 kr",
		"1回300円": "300 円", "300円/回": "300 円", "3万円分": "30000 円", "330円（税込）": "330 円",
	} {
		money, err := engine.ParseMoney(text)
		if err != nil || money.Amount.RatString()+" "+money.Currency != want {
			t.Errorf("%q gives %v, %v; want %s", text, money, err, want)
		}
	}
	for text, cause := range map[string]string{
		"1.125": "write 1125 or 1.1250", "28.800": "write 28800 or 28.8", "1.234.567円": "write 1234567", "2,99": "the comma in 2,99", "200連": "number of draws",
		"10連3000円": "not an amount", "3000円/10連": "not an amount", "-1": "not an amount", "5%": "not an amount", "1e15": "not an amount",
	} {
		_, err := engine.ParseMoney(text)
		refusal(t, err, cause, text)
	}
}

func TestANumberThatCouldBeAList(t *testing.T) {
	for text, refused := range map[string]bool{"100,200": true, "５０、１００連": true, "100 200 300": true, "1,500": false, "10,000": false, "100,000": false, "200": false} {
		if err := engine.CheckSingle(text); (err != nil) != refused {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestSameCurrency(t *testing.T) {
	for pair, want := range map[[2]string]bool{{"¥", "円"}: true, {"Gem", "gems"}: true, {"", "$"}: true, {"ジュエル", "円"}: false, {"$", "yen"}: false} {
		if got := (engine.Money{Currency: pair[0]}).SameCurrency(engine.Money{Currency: pair[1]}); got != want {
			t.Errorf("%q gives %v", pair, got)
		}
	}
}
