package enumerate

import (
	"cmp"
	"context"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate/internal/climb"
)

// A TreeQuestion is a game of Anima Tree or Heaven Tree, as a [Question].
type TreeQuestion struct{ tree.Game }

// TreeOdds are the odds of Anima Tree or Heaven Tree, exact or sampled.
type TreeOdds struct {
	Question TreeQuestion
	Sampling Sampling // zero when the odds are exact

	Win        Figure
	PayoutRate *Figure  // if the pay is known
	Reach      []Figure // the chance that one game reaches floor 1, 2, … 9
	Apple      []Figure // the chance of winning an apple that is on each of those floors
	Runs       []Figure // the chance that a run of games reaches floor 10, 20, … 50
}

func (*TreeOdds) isOdds() {}

// Runs are followed to five floors that are ten apart.
const runMarks, runStride = 5, 10

// Tree returns the exact odds of a game, too quickly for any option to matter.
func Tree(ctx context.Context, question TreeQuestion, _ Options) (*TreeOdds, error) {
	if err := cmp.Or(question.Validate(), ctx.Err()); err != nil {
		return nil, err
	}
	odds, all := &TreeOdds{Question: question}, engine.Draws(engine.Pockets, engine.Balls)
	ends := climb.Count(question.Game)
	runs := climb.Runs(&ends, runMarks*runStride)
	for mark := 1; mark <= runMarks; mark++ {
		odds.Runs = append(odds.Runs, exact(runs[mark*runStride]))
	}
	var paid int64
	for floor := 1; floor <= tree.Top; floor++ {
		var reach, apple int64
		for end := range ends {
			if apple += ends[end].Hitting(question.Game, floor); end >= floor {
				reach += ends[end].Draws
			}
		}
		odds.Reach, odds.Apple = append(odds.Reach, chance(uint64(reach), all)), append(odds.Apple, chance(uint64(apple), all))
		pay, _ := question.PayFor(floor)
		paid += pay * question.multiplied(&ends[floor])
	}
	odds.Win = odds.Reach[tree.Winning-1]
	if _, known := question.PayFor(tree.Top); known {
		odds.PayoutRate = new(chance(uint64(paid), all*hundredths))
	}
	return odds, nil
}

// multiplied returns the sum of the multipliers of an end's draws.
func (q TreeQuestion) multiplied(end *climb.End) int64 {
	sum := end.Draws
	for floor, times := range q.oddsUps {
		sum += int64(times-1) * end.Hitting(q.Game, floor)
	}
	return sum
}

func (q TreeQuestion) oddsUps(yield func(floor, times int) bool) {
	for floor := 1; floor <= tree.Top; floor++ {
		for _, times := range q.OddsUpsOn(floor) {
			if !yield(floor, times) {
				return
			}
		}
	}
}

// topMultiplier is that of a game that wins every odds-up.
func (q TreeQuestion) topMultiplier() int64 {
	top := int64(1)
	for _, times := range q.oddsUps {
		top += int64(times - 1)
	}
	return top
}
