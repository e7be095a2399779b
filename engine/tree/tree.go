// Package tree holds the rules of Anima Tree and Heaven Tree: a climb from
// floor 1, by the numbers that are hit on the floors in view. Start from a [Game].
//
// docs/trees.md says what is known and what is assumed.
package tree

import (
	"cmp"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/pay"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// The floors that matter, counted from a game's start.
const (
	Winning = 4 // the lowest on which a game wins
	Top     = 9 // on which it ends at once
)

// MaxStart is the highest floor on which a run may stand.
const MaxStart = 999

// Bet is the bet in the units of pay.
const Bet = 100

// A Game is all that decides the odds.
type Game struct {
	Heaven bool    // Heaven Tree, and not Anima Tree
	Jumps  []int   // the floors that the jump on floor 1 is worth, and then the one on floor 2 if there is one
	OddsUp []int   // those on floor 1
	Pay    []int64 // for ending on floors 4 to 9, in hundredths of the bet; nil means Heaven Tree's own, or unknown
	Start  int     // the floor of a run on which the game starts, and which it counts as its floor 1; 0 means 1
}

// Numbers returns how many numbers a floor has.
func (g Game) Numbers(floor int) int {
	switch {
	case !g.Heaven || floor == 1:
		return 4
	case floor <= 3:
		return 3
	}
	return 2
}

// OddsUpsOn returns the odds-ups of a floor, each of which has a number to itself.
func (g Game) OddsUpsOn(floor int) []int {
	switch {
	case floor == 1:
		return g.OddsUp
	case g.Heaven:
		return []int{min(max(floor-1, 2), 5)}
	}
	return nil
}

// PayKnown reports whether the game has a pay table. Anima Tree's is not known, unless the game gives it.
func (g Game) PayKnown() bool { return g.Heaven || g.Pay != nil }

// PayFor returns what ending on a floor pays before the multiplier, in hundredths of the bet, or 0 if that is not known.
func (g Game) PayFor(floor int) int64 {
	switch {
	case floor < Winning || !g.PayKnown():
		return 0
	case g.Pay == nil:
		return []int64{30, 60, 120, 200, 300, 500}[floor-Winning]
	}
	return g.Pay[floor-Winning]
}

// MaxMultiplier returns the multiplier of a game that wins every odds-up.
func (g Game) MaxMultiplier() int64 {
	most := int64(1)
	for floor := 1; floor <= Top; floor++ {
		for _, times := range g.OddsUpsOn(floor) {
			most += int64(times - 1)
		}
	}
	return most
}

// What players write around the number of a jump, of a floor and of an odds-up.
var (
	jumpWords  = typed.Pattern(`(\d) ?(?:[f階] ?(?:アップ|up)?|(?:アップ|up) ?f?)`)
	floorWords = typed.Pattern(`(\d) ?(?:f|階目?)\s*$`)
	timesSigns = typed.Pattern(`x ?(\d+)|(\d+) ?[x倍]`)
)

// Set reads one part of the game as people type it: "jumps", such as 3,2 or
// 2FUP; "odds-up"; "odds"; or "floor". Heaven must be set first. A refused text changes nothing.
func (g *Game) Set(key, text string) (err error) {
	next, folded := *g, typed.Fold(text)
	switch key {
	case "jumps":
		next.Jumps, err = engine.ParseBalls(jumpWords().ReplaceAllString(folded, "$1 "))
		err = cmp.Or(err, next.validateJumps())
	case "odds-up":
		next.OddsUp, err = engine.ParseBalls(timesSigns().ReplaceAllString(folded, " $1$2 "))
		err = cmp.Or(err, next.validateOddsUp())
	case "odds":
		next.Pay, err = pay.Parse(text)
		err = cmp.Or(err, validatePay(next.Pay))
	case "floor":
		floors, bad := engine.ParseNumbers(floorWords().ReplaceAllString(folded, "$1"), 1, MaxStart)
		if bad != nil || len(floors) != 1 {
			return engine.Errorf("%q is not a floor", typed.Excerpt(text)).WithHint("give one from %d to %d", 1, MaxStart)
		}
		next.Start = floors[0]
	default:
		err = engine.Errorf("%q is not a key", key)
	}
	if err == nil {
		*g = next
	}
	return err
}

// Validate refuses jumps and odds-ups that the game does not have, a start out of range, and a bad pay table.
func (g Game) Validate() error {
	if g.Start < 0 || g.Start > MaxStart {
		return engine.Errorf("%d is out of range", g.Start).WithHint("give one from %d to %d", 1, MaxStart)
	}
	if err := cmp.Or(g.validateJumps(), g.validateOddsUp()); err != nil || g.Pay == nil {
		return err
	}
	return validatePay(g.Pay)
}

func (g Game) validateJumps() error {
	var refusal *engine.Error
	switch jumps := len(g.Jumps); {
	case jumps == 0:
		refusal = engine.Errorf("floor 1 has no jump")
	case g.Jumps[0] != 2 && g.Jumps[0] != 3:
		refusal = engine.Errorf("floor %d cannot have a jump of %d", 1, g.Jumps[0])
	case jumps > 1 && !g.Heaven:
		refusal = engine.Errorf("only Heaven Tree has a jump above floor 1")
	case jumps > 1 && g.Jumps[1] != 2:
		refusal = engine.Errorf("floor %d cannot have a jump of %d", 2, g.Jumps[1])
	case jumps > 2:
		refusal = engine.Errorf("floor %d cannot have a jump of %d", 3, g.Jumps[2])
	default:
		return nil
	}
	if g.Heaven {
		return refusal.WithHint("choose from %s", "2 | 3 | 2,2 | 3,2")
	}
	return refusal.WithHint("choose from %s", "2 | 3")
}

func (g Game) validateOddsUp() error {
	most, highest := 1, 99 // no source gives Anima Tree's highest
	if g.Heaven {
		most, highest = 2, 5
	}
	if len(g.OddsUp) > most {
		return engine.Errorf("floor 1 has %d odds-ups, and can have at most %d", len(g.OddsUp), most)
	}
	for _, times := range g.OddsUp {
		if times < 2 || times > highest {
			return engine.Errorf("there is no odds-up of ×%d", times).WithHint("the numbers here are %d to %d", 2, highest)
		}
	}
	return nil
}

func validatePay(table []int64) error { return pay.Validate(table, Top-Winning+1, "0.3,0.6,1.2,2,3,5") }
