package gacha

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// The limits of a game. Exact odds have tighter ones.
const (
	MaxItems  = 10_000
	MaxCopies = 1_000
	MaxDraws  = 1_000_000_000_000_000 // in a ceiling or a budget

	maxName      = 60            // characters
	maxSetCopies = 1_000_000     // items times copies, which bounds the time and memory of one run
	rarest       = 1_000_000_000 // a rate is 0, or at least 1/rarest
)

// A Game is a set to collect, and where the player stands.
type Game struct {
	Rates []*big.Rat // of each item; what they leave of 1 is a blank
	Names []string   // one for each item, or none

	Need   int   // how many different items finish the set; 0 means all
	Copies int   // how many copies make an item count; 0 means 1
	Owned  []int // copies already held of each item, or none

	CopiesOf []int // stands for Copies, item by item; or none

	// Every Ceiling draws earn a ticket for one copy of any item. Tickets are kept
	// until they finish the set. 0 means that there are none.
	Ceiling int64

	// A hit is a draw of the top rarity. It is each item in proportion to its rate,
	// and none of them for what the rates leave of Hit. A nil Hit leaves nothing.
	Hit       *big.Rat
	Pity      int     // the Pity-th draw since the last hit is a hit; 0 means never
	SoftPity  []Stage // in the order in which they begin
	Guarantee bool    // after a hit that is none of the items, the next is one of them
	SureBy    int     // this draw is one of the items, for a player who has none by then; 0 means none is

	Since      int  // draws made since the last hit
	Guaranteed bool // the last hit was none of the items

	Bundle   int        // if set, draws are bought Bundle at a time, and a run ends with a bundle
	LastSlot []*big.Rat // the items' rates in each bundle's last draw, or none
	Box      int        // if set, draws empty a box of Box prizes, of which each item has its rate's share
	Pack     int        // if set, a draw is Pack different items out of 1/rate equally likely ones
}

// A Stage is a part of a soft pity. From the From-th draw since the last hit until
// the next stage, each draw is likelier to hit than the one before by Rise.
type Stage struct {
	From int
	Rise *big.Rat
}

// Independent reports whether every draw gives one item or a blank at the same rates, whatever came before.
func (g Game) Independent() bool {
	return !g.HasPity() && !g.Guarantee && g.SureDraw() == 0 && len(g.LastSlot) == 0 && g.Box == 0 && g.Pack == 0
}

// HasPity reports whether the chance of a hit depends on the draws since the last.
func (g Game) HasPity() bool { return g.Pity > 0 || len(g.SoftPity) > 0 }

// SureDraw returns SureBy, or 0 for a player who owns one of the items and so gets nothing by it.
func (g Game) SureDraw() int {
	if slices.ContainsFunc(g.Owned, func(copies int) bool { return copies > 0 }) {
		return 0
	}
	return g.SureBy
}

// Needed returns the number of items that finish the set.
func (g Game) Needed() int { return cmp.Or(g.Need, len(g.Rates)) }

// CopiesEach returns the number of copies at which an item counts, or the greatest if they differ.
func (g Game) CopiesEach() int {
	if len(g.CopiesOf) > 0 {
		return slices.Max(g.CopiesOf)
	}
	return cmp.Or(g.Copies, 1)
}

// CopiesFor returns the number of copies at which one item counts.
func (g Game) CopiesFor(item int) int {
	if len(g.CopiesOf) > 0 {
		return g.CopiesOf[item]
	}
	return g.CopiesEach()
}

// Lacks returns the copies that an item lacks at the start. Items count from 0.
func (g Game) Lacks(item int) int {
	if len(g.Owned) == 0 {
		return g.CopiesFor(item)
	}
	return max(g.CopiesFor(item)-g.Owned[item], 0)
}

// Held returns the number of items that count at the start.
func (g Game) Held() int {
	held := 0
	for item := range g.Rates {
		if g.Lacks(item) == 0 {
			held++
		}
	}
	return held
}

// Missing returns the fewest copies that finish the set from the start.
func (g Game) Missing() int {
	lacks := make([]int, len(g.Rates))
	for item := range lacks {
		lacks[item] = g.Lacks(item)
	}
	slices.Sort(lacks)
	missing := 0
	for _, copies := range lacks[:g.Needed()] {
		missing += copies
	}
	return missing
}

// Tickets returns the tickets earned by the given number of draws.
func (g Game) Tickets(draws int64) int64 {
	if g.Ceiling == 0 {
		return 0
	}
	return draws / g.Ceiling
}

// Total returns the chance that a draw is not a blank.
func (g Game) Total() *big.Rat { return sum(g.Rates) }

// Weights returns the rates as whole numbers over their least common denominator.
func (g Game) Weights() (weights []*big.Int, whole *big.Int) {
	weights, whole, _ = commonDenominator(g.Rates) // Validate has seen the error
	return weights, whole
}

// Validate refuses a game that breaks the rules or a limit, or that draws alone
// could never finish. The other methods expect a game that has passed it.
func (g Game) Validate() error {
	items := len(g.Rates)
	switch {
	case items == 0:
		return engine.Errorf("there are no rates").WithHint("write them like 5x2.4%%, 2%%,1%% or 1:2:3")
	case items > MaxItems:
		return tooManyItems()
	case g.Need < 0 || g.Need > items:
		return engine.Errorf("%d items cannot be needed of a set of %d", g.Need, items)
	case len(g.CopiesOf) != 0 && len(g.CopiesOf) != items:
		return engine.Errorf("copies are given for %d items, and the number of items is %d", len(g.CopiesOf), items).
			WithHint("give one number for all the items, or one for each")
	case len(g.CopiesOf) != 0 && slices.Min(g.CopiesOf) < 1:
		return engine.Errorf("the copies must be from 1 to %d, not %d", MaxCopies, slices.Min(g.CopiesOf))
	case g.CopiesEach() < 0 || g.CopiesEach() > MaxCopies:
		return engine.Errorf("the copies must be from 1 to %d, not %d", MaxCopies, g.CopiesEach())
	case items*g.CopiesEach() > maxSetCopies:
		return engine.Errorf("%d items at %d copies each are more than %d copies, which is the limit", items, g.CopiesEach(), maxSetCopies)
	case g.Ceiling < 0 || g.Ceiling > MaxDraws:
		return engine.Errorf("the ceiling must be from 1 to %d draws, not %d", int64(MaxDraws), g.Ceiling)
	case len(g.Names) != 0 && len(g.Names) != items:
		return engine.Errorf("the number of names is %d, and the number of items is %d", len(g.Names), items).
			WithHint("give one name for each item, with commas between")
	case len(g.Owned) != 0 && len(g.Owned) != items:
		return engine.Errorf("the number of owned counts is %d, and the number of items is %d", len(g.Owned), items).
			WithHint("give the copies held of each item, like 1,0,0,0,0 or 1,4x0")
	case slices.ContainsFunc(g.Owned, func(copies int) bool { return copies < 0 }):
		return engine.Errorf("the copies owned cannot be negative")
	}
	if err := validateRates(g.Rates); err != nil {
		return err
	}
	if total := g.Total(); total.Cmp(big.NewRat(1, 1)) > 0 {
		err := engine.Errorf("the rates add up to %s, which is over 100%%", engine.FormatRate(total))
		if total.Cmp(big.NewRat(105, 100)) > 0 { // more than rounding explains
			return err.WithHint("check the number of items, and that every percentage has its %% sign")
		}
		return err.WithHint("if they were rounded, set %s to 100%% to scale them", engine.Field("total"))
	}
	for _, validate := range []func() error{g.validateMix, g.validateHits, g.validateStages, g.validateLastSlot, g.validateBox, g.validatePack} {
		if err := validate(); err != nil {
			return err
		}
	}
	return g.validateReach()
}

func validateRates(rates []*big.Rat) error {
	least := big.NewRat(1, rarest)
	for item, rate := range rates {
		switch {
		case rate == nil || rate.Sign() < 0:
			return engine.Errorf("the rate of item %d is missing or negative", item+1)
		case rate.Sign() > 0 && rate.Cmp(least) < 0:
			return engine.Errorf("the rate of item %d is below %s, which is the limit", item+1, engine.FormatRate(least))
		}
	}
	_, _, err := commonDenominator(rates)
	return err
}

// validateReach refuses a game that needs more items than draws can complete.
func (g Game) validateReach() error {
	var beyond []int
	for item, rate := range g.Rates {
		never := rate.Sign() == 0 && (len(g.LastSlot) == 0 || g.LastSlot[item].Sign() == 0)
		if never && g.Lacks(item) > 0 || g.Box > 0 && g.prizes(item) < g.Lacks(item) {
			beyond = append(beyond, item)
		}
	}
	switch {
	case len(g.Rates)-len(beyond) >= g.Needed():
		return nil
	case g.Box > 0:
		return engine.Errorf("item %d lacks %d copies, but the box holds %d", beyond[0]+1, g.Lacks(beyond[0]), g.prizes(beyond[0]))
	}
	return engine.Errorf("item %d is needed, but its rate is 0%%", beyond[0]+1).
		WithHint("give it a rate, mark it with %s, or lower %s", engine.Field("owned"), engine.Field("need"))
}

func tooManyItems() *engine.Error {
	return engine.Errorf("there are more than %d items, which is the limit", MaxItems)
}
