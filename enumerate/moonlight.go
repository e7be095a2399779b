package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/moonlight"
)

// A MoonlightQuestion is a layout of the Moonlight Wonder Chance, at its start or in mid-game, as a [Question].
type MoonlightQuestion struct{ moonlight.Position }

// MoonlightOdds are the odds of Moonlight, exact or sampled.
type MoonlightOdds struct {
	Question MoonlightQuestion
	Sampling Sampling // zero when the odds are exact

	Clear Figure // the chance of clearing the first game, or the one under way
	Win   Figure // the chance of that, or of a clear in a later game

	// These are set at the start alone, and the last two only in exact odds.
	ClearBy []Figure         // the chance that the first game is clear after 1, 2, … balls
	Apple   Figure           // the chance that three given numbers are drawn in one game; always exact
	Worth   []MoonlightArrow // of arrows 1 to 16, present or not: the odds with each, less those without it
	Bombs   []Figure         // Clear with the bomb on each balloon, row by row, if it may be anywhere

	// Next is set in exact odds of a game that is under way and not over. It has the odds after each arrow, and then after a miss.
	Next []MoonlightArrow
}

// A MoonlightArrow holds the figures of one arrow, or for 0 of a ball that fires none.
type MoonlightArrow struct {
	Arrow      int
	Chance     Figure // that the next ball fires it; zero in [MoonlightOdds.Worth]
	Clear, Win Figure
}

func (*MoonlightOdds) isOdds() {}

// Moonlight returns the exact odds of a layout, too quickly for any option to matter.
func Moonlight(ctx context.Context, q MoonlightQuestion, _ Options) (*MoonlightOdds, error) {
	if err := cmp.Or(q.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	walker := solver.NewWalker()
	tally, win := walker.Solve(q.Position)
	odds := &MoonlightOdds{Question: q, Clear: tally.Chance(), Win: win}
	if balls := len(q.Drawn); !q.UnderWay() {
		odds.addStart(walker, tally)
	} else if balls == 0 || balls < q.Rules.Balls && tally.ClearBy[balls-1] < tally.Games {
		odds.addNext(walker)
	}
	if err := walker.Err(); err != nil {
		return nil, err
	}
	return odds, nil
}

func (o *MoonlightOdds) addStart(walker *solver.Walker, tally solver.Tally) {
	q := o.Question
	o.Apple = q.apple()
	for _, games := range tally.ClearBy {
		o.ClearBy = append(o.ClearBy, figure.Ratio(games, tally.Games))
	}
	for arrow := 1; arrow <= moonlight.Arrows; arrow++ {
		other, win := walker.Solve(moonlight.Position{Layout: q.Layout ^ moonlight.Only(arrow), Rules: q.Rules})
		worth := func(with, without Figure) Figure {
			if q.Layout.Has(arrow) {
				with, without = without, with
			}
			return figure.Exact(new(big.Rat).Sub(with.Fraction(), without.Fraction()))
		}
		o.Worth = append(o.Worth, MoonlightArrow{Arrow: arrow, Clear: worth(other.Chance(), o.Clear), Win: worth(win, o.Win)})
	}
	if q.Rules.Bomb == moonlight.Anywhere {
		for _, q.Rules.Bomb = range moonlight.Anywhere.Cases() {
			o.Bombs = append(o.Bombs, walker.Walk(q.Layout, q.Rules).Chance())
		}
	}
}

func (o *MoonlightOdds) addNext(walker *solver.Walker) {
	q, next := o.Question, o.Question.Position
	free := engine.Pockets - len(q.Drawn)
	for _, arrow := range append(q.Layout.Arrows(), 0) {
		pockets := 1
		if arrow == 0 {
			pockets = free - q.Layout.Count()
		}
		if next.Drawn = append(slices.Clip(q.Drawn), arrow); pockets > 0 {
			tally, win := walker.Solve(next)
			o.Next = append(o.Next, MoonlightArrow{arrow, figure.Ratio(uint64(pockets), uint64(free)), tally.Chance(), win})
		}
	}
}

// apple returns the chance that each of three numbers has one of a game's balls.
func (q MoonlightQuestion) apple() Figure {
	const numbers = 3
	return figure.Ratio(engine.Draws(q.Rules.Balls, numbers), engine.Draws(engine.Pockets, numbers))
}

func (q MoonlightQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	if err := q.Validate(); err != nil {
		return nil, err
	}
	if q.UnderWay() {
		return q.sample(ctx, solver.Plain, sampling, options)
	}
	return q.sample(ctx, solver.Packed, sampling, options)
}

func (q MoonlightQuestion) sample(ctx context.Context, player solver.Engine, sampling Sampling, options Options) (Odds, error) {
	counts, err := solver.Sample(ctx, sampling.plan(options), q.Position, player)
	if err != nil {
		return nil, err
	}
	clearBy := make([]Figure, q.Rules.Balls)
	for i := range clearBy {
		clearBy[i] = sampling.rate(counts.Where(func(o solver.Outcome) bool { return 0 < o.Ball && o.Ball <= i+1 }))
	}
	won := counts.Where(func(o solver.Outcome) bool { return o.Won })
	odds := &MoonlightOdds{Question: q, Sampling: sampling, Clear: clearBy[q.Rules.Balls-1], Win: sampling.rate(won)}
	if !q.UnderWay() {
		odds.ClearBy, odds.Apple = clearBy, q.apple()
	}
	return odds, nil
}

func (q MoonlightQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	exact, err := Moonlight(ctx, q, options)
	if err != nil {
		return nil, err
	}
	sampled, err := q.sample(ctx, solver.Plain, sampling, options)
	if err != nil {
		return nil, err
	}
	return exact.compare(sampled.(*MoonlightOdds)), nil
}

func (o *MoonlightOdds) compare(sampled *MoonlightOdds) *Check {
	check := &Check{Odds: o, Sampling: sampled.Sampling}
	check.compareSampled("win", engine.Say("Win rate"), o.Win, sampled.Win)
	check.compareSampled("clear", engine.Say("Clear in this game"), o.Clear, sampled.Clear)
	for ball := 1; ball < len(o.ClearBy); ball++ {
		check.compareSampled(fmt.Sprint("clear_by.", ball), engine.Say("Clear by ball %d", ball), o.ClearBy[ball-1], sampled.ClearBy[ball-1])
	}
	return check
}

// A MoonlightTable holds the exact odds of all 65,536 layouts at the start of a Wonder
// Chance, under the same rules. It never changes, so goroutines may share it.
type MoonlightTable struct {
	first, later solver.Table
	laterGames   int
}

// MoonlightLayouts solves every layout, in a fraction of a second.
func MoonlightLayouts(ctx context.Context, rules moonlight.Rules, options Options) (*MoonlightTable, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	start, games := moonlight.Position{Rules: rules}.Later()
	first, err := solver.All(ctx, options.threads(), rules)
	later := first
	if err == nil && games > 0 && start.Rules != rules {
		later, err = solver.All(ctx, options.threads(), start.Rules)
	}
	if err != nil {
		return nil, err
	}
	return &MoonlightTable{first, later, games}, nil
}

// Count returns how many of the equally likely first games a layout clears. The number
// of games is the same for every layout, so counts compare and add exactly.
func (t *MoonlightTable) Count(layout moonlight.Layout) (clears, games uint64) {
	return t.first.Clears[layout], t.first.Games
}

// Clear returns a layout's chance of clearing the first game.
func (t *MoonlightTable) Clear(layout moonlight.Layout) Figure { return figure.Ratio(t.Count(layout)) }

// Win returns a layout's chance of a clear within the rules' games.
func (t *MoonlightTable) Win(layout moonlight.Layout) Figure {
	return solver.Win(t.Clear(layout), figure.Ratio(t.later.Clears[layout], t.later.Games), t.laterGames)
}

// Rank returns a layout's place by [MoonlightTable.Clear] among all layouts, its place among
// those with as many arrows, and how many those are. The best is 1, and equals share a place.
func (t *MoonlightTable) Rank(layout moonlight.Layout) (place, peerPlace, peers int) {
	place, peerPlace = 1, 1
	for other, clears := range t.first.Clears {
		better := clears > t.first.Clears[layout]
		if better {
			place++
		}
		if moonlight.Layout(other).Count() == layout.Count() {
			if peers++; better {
				peerPlace++
			}
		}
	}
	return place, peerPlace, peers
}
