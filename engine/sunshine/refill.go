package sunshine

import (
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// StandardRefill is the published estimate, as [ParseRefill] reads it.
const StandardRefill = "2:85%,3:10%,4:5%"

// A Refill holds the chance of each number of empty squares that get an anima
// between two games. The zero value is [StandardRefill].
type Refill struct{ chances *[Squares + 1]big.Rat }

var standardRefill = [Squares + 1]big.Rat{2: *big.NewRat(85, 100), 3: *big.NewRat(10, 100), 4: *big.NewRat(5, 100)}

var (
	refillColon = typed.Pattern(`\s*(?:個|マス|つ)?\s*[:=]\s*`)
	refillItem  = typed.Pattern(`(?:\s+%|[^\s,;])+`)
)

// ParseRefill reads numbers of squares with their chances, such as "2:85%,3:10%,4:5%",
// or one number that is certain, or "none".
func ParseRefill(text string) (Refill, error) {
	place := engine.Place{Text: text, End: len(text)}
	items := refillItem().FindAllString(refillColon().ReplaceAllString(typed.Fold(text), ":"), -1)
	if len(items) == 1 && !strings.Contains(items[0], ":") {
		items[0] = strings.NewReplacer("none", "0", "なし", "0").Replace(items[0]) + ":100%"
	}
	var chances [Squares + 1]big.Rat
	var seen [Squares + 1]bool
	sum := new(big.Rat)
	for _, item := range items {
		number, rate, _ := strings.Cut(item, ":")
		size, ok := typed.Count(number)
		chance, err := engine.ParseShare(rate)
		switch {
		case ok && rate != "" && err != nil:
			return Refill{}, err
		case !ok || err != nil:
			return Refill{}, engine.Errorf("%q is not a refill", typed.Excerpt(text)).At(place).
				WithHint("give numbers of squares with their chances, like %s", StandardRefill)
		case size > Squares:
			return Refill{}, engine.Errorf("the loop has %d squares, not %d", Squares, size).At(place)
		case seen[size]:
			return Refill{}, engine.Errorf("the refill of %d is given twice", size).At(place)
		}
		seen[size] = true
		sum.Add(sum, chances[size].Set(chance))
	}
	if sum.Cmp(big.NewRat(1, 1)) != 0 {
		return Refill{}, engine.Errorf("the chances of the refills add up to %s, not 100%%", rateText(sum)).At(place)
	}
	return Refill{&chances}, nil
}

func (r Refill) table() *[Squares + 1]big.Rat {
	if r.chances == nil {
		return &standardRefill
	}
	return r.chances
}

// Sizes returns the numbers of squares that have a chance, in rising order.
func (r Refill) Sizes() (sizes []int) {
	for size := range r.table() {
		if r.table()[size].Sign() > 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// Chance returns the chance of a refill of size squares, from 0 to [Squares].
func (r Refill) Chance(size int) *big.Rat { return new(big.Rat).Set(&r.table()[size]) }

// String returns the refill as [ParseRefill] reads it.
func (r Refill) String() string {
	var items []string
	for _, size := range r.Sizes() {
		items = append(items, strconv.Itoa(size)+":"+rateText(r.Chance(size)))
	}
	return strings.Join(items, ",")
}

// rateText writes a percentage if decimals hold it exactly, and else a fraction.
func rateText(rate *big.Rat) string {
	percent := new(big.Rat).Mul(rate, big.NewRat(100, 1))
	if decimals, exact := percent.FloatPrec(); exact {
		return percent.FloatString(decimals) + "%"
	}
	return rate.String()
}

// picker returns a function that picks a size by its chance.
func (r Refill) picker() func(*rand.Rand) int {
	sizes, sum := r.Sizes(), new(big.Rat)
	upTo := make([]float64, len(sizes))
	for i, size := range sizes {
		upTo[i], _ = sum.Add(sum, r.Chance(size)).Float64()
	}
	return func(random *rand.Rand) int {
		i := 0
		for x := random.Float64(); x >= upTo[i]; { // the last is 1
			i++
		}
		return sizes[i]
	}
}
