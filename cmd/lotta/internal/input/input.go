// Package input reads the words and numbers that users type, for the commands and the page alike.
package input

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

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

// A comma is taken only between thousands, so that "1,5" is never read as 15.
var sizePattern = regexp.MustCompile(`^((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e\d+)?) ?([kmgt]?)(?:i?b)?$`)

// ParseMemory reads a size such as 512MiB, 512M or 1.5GB. Memory is sold in
// powers of two, so MB and GB mean MiB and GiB.
func ParseMemory(text string) (int64, error) {
	const most = 1 << 50
	match := sizePattern.FindStringSubmatch(Fold(text))
	if match == nil {
		return 0, engine.Errorf("this is not a size").At(All(text)).WithHint("write it like 512MiB or 2GiB")
	}
	size, _ := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64) // at worst infinite
	if size = math.Ldexp(size, 10*strings.Index("_kmgt", match[2])); size < enumerate.MinMemory {
		return 0, engine.Errorf("at least %dMiB is needed", enumerate.MinMemory>>20).
			At(All(text)).WithHint("write it like 512MiB or 2GiB")
	}
	return int64(min(size, most)), nil
}
