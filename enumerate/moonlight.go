package enumerate

import (
	"cmp"
	"context"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate/internal/balloons"
)

// MoonlightOdds are the odds of a Moonlight layout, exact or sampled.
type MoonlightOdds struct {
	Layout   moonlight.Layout
	Rules    moonlight.Rules
	Sampling Sampling // zero when the odds are exact

	Clear   Figure   // the chance of clearing one game
	Win     Figure   // the chance of a clear within the rules' games
	ClearBy []Figure // the chance that one game is clear after 1, 2, … balls
	Apple   Figure   // the chance that three given numbers are drawn in one game; always exact

	// The rest is set for exact odds alone.
	Arrows []ArrowWorth // from arrow 1 to 16, present or not
	Bombs  []BombOdds   // row by row; only when the bomb may be anywhere

	// Rank and PeerRank are zero, unless the caller sets them from [MoonlightTable.Rank] for a report to show.
	Rank, PeerRank Rank
}

func (*MoonlightOdds) isOdds() {}

// ArrowWorth is what an arrow adds to a layout: the odds with it, less those
// without it. For an arrow that is present, that is what its loss would cost.
type ArrowWorth struct {
	Arrow      int
	Clear, Win Figure
}

// BombOdds hold the chance of clearing one game with the bomb on a given balloon.
type BombOdds struct {
	Bomb  moonlight.Bomb
	Clear Figure
}

// Moonlight returns the exact odds of a layout, in a few milliseconds. That is
// too quick for any option to matter.
func Moonlight(ctx context.Context, layout moonlight.Layout, rules moonlight.Rules, _ Options) (*MoonlightOdds, error) {
	if err := cmp.Or(rules.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	walker := balloons.NewWalker()
	tally, err := walker.Walk(layout, rules)
	if err != nil {
		return nil, err
	}
	odds := &MoonlightOdds{Layout: layout, Rules: rules, Clear: chance(tally.Clears(), tally.Games), Apple: apple(rules.Balls)}
	odds.Win = atLeastOnce(rules.Games, odds.Clear)
	for _, games := range tally.ClearBy {
		odds.ClearBy = append(odds.ClearBy, chance(games, tally.Games))
	}
	if err := odds.weighArrows(walker); err != nil {
		return nil, err
	}
	if err := odds.placeBombs(walker); err != nil {
		return nil, err
	}
	return odds, nil
}

func (o *MoonlightOdds) weighArrows(walker *balloons.Walker) error {
	for arrow := 1; arrow <= moonlight.Arrows; arrow++ {
		other, sign := o.Layout.With(arrow), big.NewRat(1, 1)
		if o.Layout.Has(arrow) {
			other, sign = o.Layout.Without(arrow), big.NewRat(-1, 1)
		}
		tally, err := walker.Walk(other, o.Rules)
		if err != nil {
			return err
		}
		worth := func(other, own Figure) Figure {
			change := new(big.Rat).Sub(other.Fraction(), own.Fraction())
			return exact(change.Mul(change, sign))
		}
		cleared := chance(tally.Clears(), tally.Games)
		o.Arrows = append(o.Arrows, ArrowWorth{arrow, worth(cleared, o.Clear), worth(atLeastOnce(o.Rules.Games, cleared), o.Win)})
	}
	return nil
}

func (o *MoonlightOdds) placeBombs(walker *balloons.Walker) error {
	if o.Rules.Bomb != moonlight.Anywhere {
		return nil
	}
	rules := o.Rules
	for _, rules.Bomb = range moonlight.Anywhere.Cases() {
		tally, err := walker.Walk(o.Layout, rules)
		if err != nil {
			return err
		}
		o.Bombs = append(o.Bombs, BombOdds{rules.Bomb, chance(tally.Clears(), tally.Games)})
	}
	return nil
}

// atLeastOnce returns 1 − (1 − p)ⁿ, the exact chance of a success in n = games independent games.
func atLeastOnce(games int, p Figure) Figure {
	n, all := big.NewInt(int64(games)), p.Fraction().Denom()
	none := new(big.Int).Sub(all, p.Fraction().Num())
	all.Exp(all, n, nil)
	none.Exp(none, n, nil)
	return exact(new(big.Rat).SetFrac(none.Sub(all, none), all))
}

// apple returns the chance that each of three numbers has one of the balls.
func apple(balls int) Figure {
	const numbers = 3
	return chance(engine.Draws(balls, numbers), engine.Draws(engine.Pockets, numbers))
}
