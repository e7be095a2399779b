package gacha

import (
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
)

// The limits of the rules beyond rates.
const (
	maxPity   = 100_000
	maxStages = 100
	maxBundle = 10_000
	maxBox    = 100_000 // prizes, and the items that packs are made of
	maxPack   = 1_000
)

// validateMix refuses a count that is out of range, and rules that have no meaning together.
func (g Game) validateMix() error {
	for _, count := range []struct {
		field       engine.Field
		value, most int
	}{
		{"pity", g.Pity, maxPity}, {"sure-by", g.SureBy, maxPity}, {"since", g.Since, maxPity},
		{"bundle", g.Bundle, maxBundle}, {"box", g.Box, maxBox}, {"pack", g.Pack, maxPack},
	} {
		if count.value < 0 || count.value > count.most {
			return engine.Errorf("%s can be at most %d, and cannot be negative", count.field, count.most)
		}
	}
	switch {
	case g.Box > 0 && g.Pack > 0:
		return clash("box", "pack", engine.Say("a box gives one prize at a time"))
	case g.Box > 0 && g.Ceiling > 0:
		return clash("box", "ceiling", engine.Say("a box has no tickets, as it gives everything by its last prize"))
	}
	rules := []engine.Field{"pity", "soft-pity", "guarantee", "sure-by", "last-slot"} // that change the rates
	switch first := slices.Index([]bool{g.Pity > 0, len(g.SoftPity) > 0, g.Guarantee, g.SureBy > 0, len(g.LastSlot) > 0}, true); {
	case first < 0:
	case g.Box > 0:
		return clash("box", rules[first], engine.Say("the prizes left in a box decide its rates"))
	case g.Pack > 0:
		return clash("pack", rules[first], engine.Say("every item in a pack is equally likely"))
	case len(g.LastSlot) > 0 && rules[first] != "last-slot":
		return clash(rules[first], "last-slot", engine.Say("each would set the rates of a bundle's last draw"))
	}
	return nil
}

func clash(a, b engine.Field, reason engine.Message) error {
	return engine.Errorf("%s and %s do not go together: %s", a, b, reason)
}

func (g Game) validateHits() error {
	switch {
	case g.Hit != nil && (g.Hit.Cmp(g.Total()) < 0 || g.Hit.Cmp(big.NewRat(1, 1)) > 0):
		return engine.Errorf("the top rarity's rate of %s is not from %s, the sum of the items' rates, to 100%%", engine.FormatRate(g.Hit), engine.FormatRate(g.Total())).
			WithHint("%s is the rate of the whole rarity, the items included", engine.Field("hit"))
	case g.Since > 0 && !g.HasPity():
		return engine.Errorf("%s counts towards a pity, and there is none", engine.Field("since")).
			WithHint("give %s; for tickets, see %s", engine.Field("pity"), engine.Field("ceiling"))
	case g.Pity > 0 && g.Since >= g.Pity:
		return engine.Errorf("%d draws cannot have passed without a hit, as the pity is %d", g.Since, g.Pity)
	case g.Guaranteed && !g.Guarantee:
		return engine.Errorf("%s has no meaning without %s", engine.Field("guaranteed"), engine.Field("guarantee"))
	}
	return nil
}

// validateStages lets a later stage have no rise, as the rate may level off.
func (g Game) validateStages() error {
	if len(g.SoftPity) > maxStages {
		return engine.Errorf("%s can be at most %d, and cannot be negative", engine.Say("the number of stages"), maxStages)
	}
	for i, stage := range g.SoftPity {
		switch rise := stage.Rise; {
		case stage.From < 1 || stage.From > maxPity:
			return engine.Errorf("%s can be at most %d, and cannot be negative", engine.Field("soft-pity"), maxPity)
		case rise == nil || rise.Cmp(big.NewRat(1, 1)) > 0 || rise.Cmp(big.NewRat(1, rarest)) < 0 && (i == 0 || rise.Sign() != 0):
			return engine.Errorf("a soft pity needs a first draw, and a rise above 0%% and at most 100%%")
		case i > 0 && stage.From <= g.SoftPity[i-1].From:
			return engine.Errorf("two stages of the soft pity both cover draw %d", g.SoftPity[i-1].From).WithHint("give each draw one rise")
		case g.Pity > 0 && stage.From > g.Pity:
			return engine.Errorf("the soft pity would start at draw %d, after the pity at draw %d", stage.From, g.Pity)
		}
	}
	return nil
}

func (g Game) validateLastSlot() error {
	switch {
	case len(g.LastSlot) == 0:
		return nil
	case g.Bundle < 2:
		return engine.Errorf("a last slot needs a bundle of two draws or more").WithHint("give its size with %s", engine.Field("bundle"))
	case len(g.LastSlot) != len(g.Rates):
		return engine.Errorf("the last slot has %d rates, and the number of items is %d", len(g.LastSlot), len(g.Rates)).
			WithHint("give one rate for each item, like 2x5%%")
	}
	if err := validateRates(g.LastSlot); err != nil {
		return err
	}
	if total := sum(g.LastSlot); total.Cmp(big.NewRat(1, 1)) > 0 {
		return engine.Errorf("the last slot's rates add up to %s, which is over 100%%", engine.FormatRate(total))
	}
	return nil
}

func (g Game) validateBox() error {
	for item, rate := range g.Rates {
		if !new(big.Rat).Mul(rate, big.NewRat(int64(g.Box), 1)).IsInt() {
			return engine.Errorf("item %d's rate of %s is not a whole number of the box's %d prizes", item+1, engine.FormatRate(rate), g.Box).
				WithHint("write its prizes over the box's, like 1/%d", g.Box)
		}
	}
	return nil
}

// prizes returns how many of a box's prizes are the item.
func (g Game) prizes(item int) int {
	return int(new(big.Rat).Mul(g.Rates[item], big.NewRat(int64(g.Box), 1)).Num().Int64())
}

func (g Game) validatePack() error {
	if g.Pack == 0 {
		return nil
	}
	for _, rate := range g.Rates {
		if rate.Cmp(g.Rates[0]) != 0 || rate.Num().Cmp(big.NewInt(1)) != 0 {
			return engine.Errorf("packs need equal rates, of one in a whole number").
				WithHint("for 20 items wanted out of 682, write 20x1/682")
		}
	}
	if all := g.Rates[0].Denom().Int64(); all < int64(g.Pack) || all > maxBox {
		return engine.Errorf("packs of %d different items need from %d to %d to choose from, not %d", g.Pack, g.Pack, maxBox, all)
	}
	return nil
}
