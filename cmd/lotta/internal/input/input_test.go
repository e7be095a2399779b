package input

import (
	"errors"
	"math"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
)

func refuses(err error) bool {
	_, ok := errors.AsType[*engine.Error](err)
	return ok
}

func TestParseWhole(t *testing.T) {
	for _, text := range []string{"1000000", " 1,000,000 ", "１，０００，０００", "1_000_000", "1e6", "100万", "0.01億", "+1000000", "01000000"} {
		if got, err := ParseWhole(text, 1, 1_000_000); got != 1_000_000 || err != nil {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "-1", "1000001", "1,5", "10,00", "1.5", "0x10", "1/2", "ten", "1e99", "1 2"} {
		if got, err := ParseWhole(text, 1, 1_000_000); !refuses(err) {
			t.Errorf("%q: got %d, %v, want a refusal", text, got, err)
		}
	}
	if got, err := ParseWhole[uint64]("18446744073709551615", 0, math.MaxUint64); got != math.MaxUint64 || err != nil {
		t.Errorf("the largest seed: got %d, %v", got, err)
	}
}

func TestParseMemory(t *testing.T) {
	for _, text := range []string{"512MiB", "512 mb", "512M", "５１２ＭｉＢ", "0.5GiB", "536870912"} {
		if got, err := ParseMemory(text); got != 512<<20 || err != nil {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "512", "127MiB", "-1GiB", "GiB", "1 furlong"} {
		if got, err := ParseMemory(text); !refuses(err) {
			t.Errorf("%q: got %d, %v, want a refusal", text, got, err)
		}
	}
}

func FuzzFlagNumbers(f *testing.F) {
	for _, seed := range []string{"1,000", "-7", "１ｅ３", "2.5万", "1e99TiB", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := ParseWhole(text, 10, 5000); err == nil && (n < 10 || n > 5000) || err != nil && !refuses(err) {
			t.Errorf("ParseWhole(%q) = %d, %v", text, n, err)
		}
		if size, err := ParseMemory(text); err == nil && size < enumerate.MinMemory || err != nil && !refuses(err) {
			t.Errorf("ParseMemory(%q) = %d, %v", text, size, err)
		}
	})
}
