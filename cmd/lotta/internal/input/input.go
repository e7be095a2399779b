// Package input reads the words and numbers that users type, for the commands and the page alike.
package input

import (
	"errors"
	"math/big"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
)

// Fold returns a word or a number in half-width lower case, without the spaces around it.
func Fold(text string) string { return strings.ToLower(strings.TrimSpace(width.Fold.String(text))) }

// All is the place of a text that is at fault as a whole.
func All(text string) engine.Place { return engine.Place{Text: text, End: len(text)} }

// From names the file, flag or field that a refusal is about, unless it names
// one already. Other errors, and nil, pass through.
func From(source string, err error) error {
	if refusal, ok := errors.AsType[*engine.Error](err); ok && refusal.Place.Source == "" {
		refusal.Place.Source = source
	}
	return err
}

// A comma is taken only between thousands, so that "1,5" is never read as 15.
var quantityPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([-+]?(?:\d{1,3}(?:[,_]\d{3}){1,12}|\d{1,40})(?:\.\d{1,20})?(?:e\d{1,2})?) ?(\D*)$`)
})

// Quantity reads a number followed by one of the units, and returns their product.
func Quantity(text string, units map[string]int64) (*big.Rat, bool) {
	match := quantityPattern().FindStringSubmatch(Fold(text))
	if match == nil || units[match[2]] == 0 {
		return nil, false
	}
	n, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "").Replace(match[1]))
	if !ok {
		return nil, false
	}
	return n.Mul(n, big.NewRat(units[match[2]], 1)), true
}

// ParseWhole reads a whole number from low to high, neither of them negative, in any form that [engine.ParseCount] takes.
func ParseWhole[N ~int | ~int64 | ~uint64](text string, low, high N) (N, error) {
	n, err := engine.ParseCount(text)
	if err != nil {
		return 0, err
	}
	if !n.IsUint64() || n.Uint64() < uint64(low) || n.Uint64() > uint64(high) {
		return 0, engine.Errorf("this number is out of range").
			At(All(text)).WithHint("give one from %d to %d", low, high)
	}
	return N(n.Uint64()), nil
}

// ParseMemory reads a size such as 512MiB, 512M or 1.5GB. Memory is sold in
// powers of two, so MB and GB mean MiB and GiB.
func ParseMemory(text string) (int64, error) {
	const most = 1 << 50
	units := map[string]int64{"": 1, "b": 1}
	for i, prefix := range []string{"k", "m", "g", "t"} {
		for _, suffix := range []string{"", "b", "ib"} {
			units[prefix+suffix] = 1 << (10 * (i + 1))
		}
	}
	size, ok := Quantity(text, units)
	switch {
	case !ok:
		return 0, engine.Errorf("this is not a size").At(All(text)).WithHint("write it like 512MiB or 2GiB")
	case size.Cmp(big.NewRat(enumerate.MinMemory, 1)) < 0:
		return 0, engine.Errorf("at least %dMiB is needed", enumerate.MinMemory>>20).
			At(All(text)).WithHint("write it like 512MiB or 2GiB")
	case size.Cmp(big.NewRat(most, 1)) > 0:
		return most, nil
	}
	return new(big.Int).Quo(size.Num(), size.Denom()).Int64(), nil
}
