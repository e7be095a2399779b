package meteor

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A Number holds the odds of a game, given that the number falls in the batch that is due.
type Number struct {
	Number     int           `json:"number"`
	PayoutRate figure.Figure `json:"payout_rate"`
	Clear      figure.Figure `json:"clear"`
}

// maxOpenings is the number of ways to draw a batch of three.
const maxOpenings = 2300

// numberSums add up, for each number, the draws of the openings that have it. An opening
// is one set of balls for the batch that is due. Stores keep them field by field, little end first.
type numberSums struct {
	Done    [maxOpenings]bool
	Numbers [engine.Pockets]struct {
		Pay           paySum
		Draws, Clears uint64
	}
}

// Numbers returns the exact odds of each number that is still in the wheel.
//
// Counting the game after each would play an opening of three balls three times. So each
// opening is counted once, by itself, and added to all of its numbers.
func Numbers(ctx context.Context, game meteor.Game, o Options) (numbers []Number, err error) {
	if game.Due() < 2 || game.Due() > 3 { // the openings are too long for one thread, or too many
		var games []*meteor.Game
		for next := range game.Next() {
			games, numbers = append(games, &next), append(numbers, Number{Number: next.Balls()[len(game.Balls())]})
		}
		return numbers, Count(ctx, games, o, func(i int, result Result) error {
			s := result.Summary()
			numbers[i].PayoutRate, numbers[i].Clear = s.PayoutRate, s.Clear
			return nil
		})
	}
	sums, err := o.sumOpenings(ctx, game)
	if err != nil {
		return nil, err
	}
	for i, sum := range sums.Numbers {
		if sum.Draws > 0 {
			numbers = append(numbers, Number{i + 1, sum.Pay.rate(sum.Draws), figure.Ratio(sum.Clears, sum.Draws)})
		}
	}
	return numbers, nil
}

// sumOpenings goes on from what the store has, and keeps what it adds.
func (o Options) sumOpenings(ctx context.Context, game meteor.Game) (sums numberSums, err error) {
	const saveEvery = 2 * time.Second
	record := o.open(ctx, numbersRecord, game, &sums)
	if record.Finished {
		tell(o.Note, engine.Say("This result comes from the store."))
		return sums, nil
	}
	all := openings(game, 1)
	var left []int
	var positions []meteor.Position
	for _, side := range []bool{false, true} { // mirrored positions have other chests, and so stand apart
		for i, opening := range all {
			if position, mirrored := opening.Position(); mirrored == side && !sums.Done[i] {
				left, positions = append(left, i), append(positions, position)
			}
		}
	}
	done := 1 - float64(len(left))/float64(len(all))
	if done > 0 {
		tell(o.Note, engine.Say("Resuming the count of each number from a checkpoint."))
	}
	if len(positions) > 0 && uint64(len(positions))*walk.Sequences(&positions[0]) < delegatedFrom {
		o.Workers = nil
	}
	advance := sample.Meter(sample.Part(o.Progress, done, 1), int64(len(left)))
	var mu sync.Mutex
	saved := time.Now()
	err = walk.CountEach(ctx, positions, walk.Options{Threads: o.Threads, Memory: o.Memory, Workers: o.Workers}, func(i int, endings walk.Tally) {
		opening := all[left[i]]
		_, mirrored := opening.Position()
		mu.Lock()
		defer mu.Unlock()
		sums.add(Result{opening, endings, mirrored}, opening.Balls()[len(game.Balls()):])
		sums.Done[left[i]] = true
		if advance(1); time.Since(saved) > saveEvery {
			record.save(ctx, &sums, false)
			saved = time.Now()
		}
	})
	record.save(ctx, &sums, err == nil)
	return sums, err
}

func (s *numberSums) add(opening Result, balls []int) {
	for e := range opening.Endings() {
		for _, ball := range balls {
			sum := &s.Numbers[ball-1]
			sum.Pay.add(e.Payout, e.Draws)
			if sum.Draws += e.Draws; e.Clear {
				sum.Clears += e.Draws
			}
		}
	}
}

// openings returns the game after each ascending way to complete its batch, with balls from least up.
func openings(game meteor.Game, least int) (all []meteor.Game) {
	for ball := least; ball <= engine.Pockets; ball++ {
		switch after, err := game.Draw(ball); {
		case err != nil:
		case game.Due() == 1:
			all = append(all, after)
		default:
			all = append(all, openings(after, ball+1)...)
		}
	}
	return all
}

// SampleNumbers estimates [Numbers] from one sample, in which a game counts for every number
// of the batch that is due. It leaves out any number that no trial drew there.
func SampleNumbers(ctx context.Context, plan sample.Plan, game meteor.Game) (numbers []Number, err error) {
	card := game.Card()
	counts, err := sample.Count(ctx, plan, func() sample.Player[trial] {
		player, known := newPlayer(), knownOpenings{}
		return func(random *rand.Rand, trials int, counts sample.Counts[trial]) {
			starts, positions := make([]*opening, trials), make([]*meteor.Position, trials)
			for i := range starts {
				starts[i] = known.draw(random, game)
				positions[i] = &starts[i].Position
			}
			player.Play(random, positions, func(i int, outcome meteor.Outcome) {
				if starts[i].mirrored {
					mirror(&outcome, card.Chests)
				}
				t := trialOf(outcome, card.Payout(outcome))
				t.open = 0 // fewer kinds of trial are quicker to count
				for _, ball := range starts[i].balls {
					t.group = uint8(ball)
					counts[t]++
				}
			})
		}
	})
	for number := 1; number <= engine.Pockets; number++ {
		if s := (Trials{counts, card}).in(number).Summary(); s.Games > 0 {
			numbers = append(numbers, Number{number, s.PayoutRate, s.Clear})
		}
	}
	return numbers, err
}

// An opening is a position, with the balls that completed the batch before it.
type opening struct {
	meteor.Position
	mirrored bool
	balls    []int
}

// knownOpenings keep those of one game by a bit for each ball, as the plain engine is slow.
type knownOpenings map[int]*opening

func (known knownOpenings) draw(random *rand.Rand, game meteor.Game) *opening {
	drawn, set := game.Balls(), 0
	balls := engine.RestOfDraw(random, len(drawn)+game.Due(), drawn)
	for _, ball := range balls {
		set |= 1 << ball
	}
	if known[set] == nil {
		if len(known) == maxOpenings {
			clear(known)
		}
		after, _ := game.Draw(balls...) // they are in the wheel, and due
		position, mirrored := after.Position()
		known[set] = &opening{position, mirrored, balls}
	}
	return known[set]
}
