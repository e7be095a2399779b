package enumerate

import (
	"encoding/json"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

func oddsPaying(payouts ...PayoutCount) *MeteorOdds {
	odds := &MeteorOdds{Payouts: payouts}
	for _, count := range payouts {
		odds.Draws += count.Draws
	}
	return odds
}

// knownPayouts returns the payouts of a card in testdata.
func knownPayouts(t testing.TB, name string) *MeteorOdds {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	var known struct {
		Payouts []struct {
			Payout float64
			Draws  uint64
		}
	}
	if err := json.Unmarshal(data, &known); err != nil {
		t.Fatal(err)
	}
	var payouts []PayoutCount
	for _, count := range known.Payouts {
		payouts = append(payouts, PayoutCount{meteor.Multiple(math.Round(count.Payout * 100)), count.Draws})
	}
	return oddsPaying(payouts...)
}

func TestSpreadOfSmallTables(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		odds      *MeteorOdds
		median    meteor.Multiple
		deviation float64
		hundred   RateBand
	}{
		"never pays": {oddsPaying(PayoutCount{0, 1}), 0, 0, RateBand{100, 0, 0}},
		"one payout": {oddsPaying(PayoutCount{240, 17}), 240, 0, RateBand{100, 2.4, 2.4}},
		// 100 fair coins show 40 to 60 heads.
		"a coin": {oddsPaying(PayoutCount{100, 5}, PayoutCount{300, 5}), 100, 1, RateBand{100, 1.8, 2.2}},
		// No jackpot comes in 90.5% of runs, and at most one in 99.5%.
		"a jackpot": {oddsPaying(PayoutCount{0, 999}, PayoutCount{100_000, 1}), 0, math.Sqrt(999), RateBand{100, 0, 10}},
	} {
		got := c.odds.Spread()
		if got.Median != c.median || got.Deviation != c.deviation || len(got.Bands) != 3 || got.Bands[0] != c.hundred {
			t.Errorf("%s: got %+v, want median %s, deviation %v and %v", name, got, c.median, c.deviation, c.hundred)
		}
	}
}

// fourier transforms x in place, whose length is a power of two.
func fourier(x, scratch, turns []complex128) {
	half := len(x) / 2
	if half == 0 {
		return
	}
	for i := range half {
		scratch[i], scratch[half+i] = x[2*i], x[2*i+1]
	}
	fourier(scratch[:half], x[:half], turns)
	fourier(scratch[half:], x[half:], turns)
	for i, stride := 0, len(turns)/half; i < half; i++ {
		odd := turns[i*stride] * scratch[half+i]
		x[i], x[half+i] = scratch[i]+odd, scratch[i]-odd
	}
}

// plainBand raises the transform of the payouts, on their own steps, to the number of games.
// Sums must stay under size steps.
func plainBand(odds *MeteorOdds, games int, step meteor.Multiple, size int) RateBand {
	x, scratch, turns := make([]complex128, size), make([]complex128, size), make([]complex128, size/2)
	for i := range turns {
		turns[i] = cmplx.Rect(1, -2*math.Pi*float64(i)/float64(size))
	}
	for _, count := range odds.Payouts {
		x[count.Payout/step] = complex(float64(count.Draws)/float64(odds.Draws), 0)
	}
	fourier(x, scratch, turns)
	for i := range x {
		x[i] = cmplx.Conj(cmplx.Pow(x[i], complex(float64(games), 0)))
	}
	fourier(x, scratch, turns)
	band, below := RateBand{Games: games}, 0.0
	for sum := range x {
		rate := float64(sum) * float64(step) / 100 / float64(games)
		if below < 0.025 {
			band.Low = rate
		}
		if below < 0.975 {
			band.High = rate
		}
		below += real(x[sum]) / float64(size)
	}
	return band
}

// lumpyPayouts are small wins, and a few rare large ones far apart, in steps of 0.2.
func lumpyPayouts(random *rand.Rand) *MeteorOdds {
	payouts := []PayoutCount{{0, 1 + random.Uint64N(1e9)}}
	for range 1 + random.IntN(40) {
		payouts = append(payouts, PayoutCount{payouts[len(payouts)-1].Payout + 20, 1 + random.Uint64N(1e7)})
	}
	for range random.IntN(5) {
		payout := payouts[len(payouts)-1].Payout + 20*meteor.Multiple(1+random.IntN(1500))
		payouts = append(payouts, PayoutCount{payout, 1 + random.Uint64N(1<<random.IntN(19))})
	}
	return oddsPaying(payouts...)
}

func TestBandsAreRightToAHundredthOfTheirWidth(t *testing.T) {
	t.Parallel()
	tables := []*MeteorOdds{knownPayouts(t, "standard")}
	if os.Getenv("CI") != "" {
		tables = append(tables, knownPayouts(t, "heavy"), knownPayouts(t, "lively"), knownPayouts(t, "three-colours"))
		random := rand.New(rand.NewPCG(1, 2))
		for range 12 {
			tables = append(tables, lumpyPayouts(random))
		}
	}
	for i, odds := range tables {
		for _, got := range odds.Spread().Bands {
			size := 1 << 12
			for float64(size) < 5*(1.3*got.High*float64(got.Games))+4*float64(odds.Payouts[len(odds.Payouts)-1].Payout/20) {
				size *= 2
			}
			want := plainBand(odds, got.Games, 20, size)
			allowed := max((want.High-want.Low)/100, 0.2001/float64(got.Games)) // or one step of the sum
			if max(math.Abs(got.Low-want.Low), math.Abs(got.High-want.High)) > allowed {
				t.Errorf("table %d: got %v, want %v", i, got, want)
			}
		}
	}
}

// The same test on every platform shows that no digit depends on it.
func TestBandsAreTheSameEverywhere(t *testing.T) {
	t.Parallel()
	want := []RateBand{{100, 0.726, 2.658}, {1000, 0.9452, 1.5934}, {10000, 1.12542, 1.33224}}
	if got := knownPayouts(t, "standard").Spread().Bands; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkSpread(b *testing.B) {
	// Nearly every game pays nothing, and the rest is spread over the widest range there is.
	wide := []PayoutCount{{0, 1e13}}
	for payout := 1.0; payout < 1e8; payout = max(payout+1, payout*1.001) {
		wide = append(wide, PayoutCount{meteor.Multiple(payout), 1e6})
	}
	for name, odds := range map[string]*MeteorOdds{"standard": knownPayouts(b, "standard"), "heavy": knownPayouts(b, "heavy"), "widest": oddsPaying(wide...)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				odds.Spread()
			}
		})
	}
}
