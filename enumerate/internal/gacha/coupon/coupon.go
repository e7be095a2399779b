// Package coupon solves complete gacha, the coupon collector's problem with
// unequal rates, copies, a quota and tickets. docs/gacha.md gives the theory.
//
// Everything rests on one step. If the number of draws is itself Poisson with
// mean x, items arrive independently, so the chance of any ending is a sum of
// products with one factor for each item. An automaton lists those products
// once, and is then run in two arithmetics:
//
//   - on floats, at complex x, where Cauchy's integral turns it back into the
//     chance after a fixed number of draws (ring.go), in time that depends neither
//     on that number nor on how many different rates there are;
//   - on polynomials with integer coefficients, which gives fractions (exact.go),
//     and is given up when they grow too large for a short one to come of it.
package coupon

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// The limits. The first two keep rounding errors below the twelfth digit, and
// the others keep the time to seconds.
const (
	maxItems   = 2_000
	maxCopies  = 10_000    // lacked by all the items together
	maxEdges   = 2_000_000 // of an automaton
	maxHorizon = 10_000_000
	maxWork    = 3e9 // edges followed while summing up to the horizon
)

// A kind stands for the items that have the same rate and lack as many copies.
type kind struct {
	rate   float64
	weight *big.Int // the rate, over Set.whole
	lacks  int
	items  int
}

// A Set is a game of independent draws, reduced to the items that still lack a copy.
// Only its mean knows of bundles. Its answers are void once [Set.Err] reports an error.
// It is not safe for concurrent use.
type Set struct {
	ctx     context.Context
	err     error
	game    gacha.Game
	threads int
	kinds   []kind
	whole   *big.Int
	items   int // of all the kinds
	copies  int // that they lack
	need    int // of those items
	missing int // the fewest copies that finish

	machine   *automaton
	horizon   int64 // with a ceiling or bundles, draws after which next to nobody is unfinished
	rings     map[int64]*ring
	forms     map[formKey]*closedForm
	workLimit int // the most work for one fraction; tests lower it to get floats
}

// New prepares a valid game, and refuses one that is past a limit.
func New(ctx context.Context, game gacha.Game, threads int) (*Set, error) {
	weights, whole := game.Weights()
	s := &Set{
		ctx: ctx, game: game, threads: threads, whole: whole, need: max(game.Needed()-game.Held(), 0), missing: game.Missing(),
		rings: map[int64]*ring{}, forms: map[formKey]*closedForm{}, workLimit: longWork,
	}
	if s.need == 0 {
		return s, nil
	}
	for item, weight := range weights {
		if lacks := game.Lacks(item); lacks > 0 {
			rate, _ := game.Rates[item].Float64()
			s.add(kind{rate: rate, weight: weight, lacks: lacks})
		}
		if s.items > maxItems || s.copies > maxCopies {
			return nil, TooLarge(engine.Say("more than %d items or %d copies are lacking", maxItems, maxCopies))
		}
	}
	// The order in which rates were typed must not reach the last digit.
	slices.SortFunc(s.kinds, func(a, b kind) int { return cmp.Or(a.lacks-b.lacks, a.weight.Cmp(b.weight)) })
	return s, s.prepare()
}

// Err returns the end of the set's context, or the refusal of a figure that was past a limit.
func (s *Set) Err() error { return cmp.Or(pool.Err(s.ctx), s.err) }

func (s *Set) add(item kind) {
	i := slices.IndexFunc(s.kinds, func(k kind) bool { return k.lacks == item.lacks && k.weight.Cmp(item.weight) == 0 })
	if i < 0 {
		i, s.kinds = len(s.kinds), append(s.kinds, item)
	}
	s.kinds[i].items++
	s.items++
	s.copies += item.lacks
}

// isSummed reports whether the mean has to be added up draw by draw.
func (s *Set) isSummed() bool { return s.game.Ceiling > 0 || s.game.Bundle > 1 }

func (s *Set) bundle() int64 { return int64(max(s.game.Bundle, 1)) }

// tickets returns the tickets earned by draws, up to the most that can be used.
func (s *Set) tickets(draws int64) int { return int(min(s.game.Tickets(draws), int64(s.missing))) }

// TooLarge refuses a game that is past a limit of exact odds.
func TooLarge(reason engine.Message) error {
	return engine.Errorf("this gacha is too large for exact odds: %s", reason).
		WithHint("lotta simulate gacha estimates them, with the same flags")
}
