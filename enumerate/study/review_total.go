package study

import (
	"cmp"
	"context"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A total is the sum of a visit's wins, in hundredths of a medal.
type total struct {
	games      []ReviewedGame
	draws      [][]ReviewedGame // the games again, with neighbours that have the same balls together
	paid, bets int64
}

// add takes in the next game, and numbers its draw.
func (t *total) add(g *ReviewedGame) {
	if len(t.games) == 0 || !sameDraw(t.games[len(t.games)-1], *g) {
		t.draws = append(t.draws, nil)
	}
	g.Draw = len(t.draws)
	t.games, t.draws[g.Draw-1] = append(t.games, *g), append(t.draws[g.Draw-1], *g)
	t.paid, t.bets = t.paid+g.Bet*int64(g.Won), t.bets+g.Bet
}

// sameDraw ignores the order within a batch, in which two records of one draw may differ.
func sameDraw(a, b ReviewedGame) bool {
	batches, first := a.Odds.Game.Batches(), 0
	if !slices.Equal(batches, b.Odds.Game.Batches()) {
		return false
	}
	for _, size := range batches {
		batch := func(g ReviewedGame) []int {
			return slices.Sorted(slices.Values(g.Odds.Game.Card().Record.Balls()[first : first+size]))
		}
		if !slices.Equal(batch(a), batch(b)) {
			return false
		}
		first += size
	}
	return true
}

// maxExactWork takes about a second, and is enough for some hundred games with equal bets.
const maxExactWork = 1e9

// work returns about the machine words that count would multiply.
func (t total) work() (work float64) {
	const lookUp = 60 // a map's, in words
	var step int64    // divides every sum
	sums := 1.0
	for i, g := range t.games {
		payouts := g.within(t.paid)
		for _, count := range payouts {
			for rest := g.Bet * int64(count.Payout); rest != 0; {
				step, rest = rest, step%rest
			}
		}
		work += sums * float64(len(payouts)) * float64(lookUp+i/2)
		sums = min(sums*float64(len(payouts)), float64(t.paid/max(step, 1)+1))
	}
	return work
}

// within returns the payouts on which a game wins no more than limit.
func (g ReviewedGame) within(limit int64) []enumerate.PayoutCount {
	payouts := g.Odds.Payouts
	if end := slices.IndexFunc(payouts, func(count enumerate.PayoutCount) bool { return g.Bet*int64(count.Payout) > limit }); end >= 0 {
		return payouts[:end]
	}
	return payouts
}

// count finds the luck of independent games by multiplying them out. It follows no sum past what was paid, as none comes back.
func (t total) count(ctx context.Context, visit *Visit) error {
	ways, all := map[int64]*big.Int{0: big.NewInt(1)}, big.NewInt(1)
	var draws, term big.Int
	for _, g := range t.games {
		if err := pool.Err(ctx); err != nil {
			return err
		}
		next := make(map[int64]*big.Int, len(ways))
		for sum, before := range ways {
			for _, count := range g.within(t.paid - sum) {
				to := sum + g.Bet*int64(count.Payout)
				if next[to] == nil {
					next[to] = new(big.Int)
				}
				next[to].Add(next[to], term.Mul(before, draws.SetUint64(count.Draws)))
			}
		}
		ways = next
		all.Mul(all, draws.SetUint64(g.Odds.Draws))
	}
	worse := new(big.Int)
	for sum, count := range ways {
		if sum < t.paid {
			worse.Add(worse, count)
		}
	}
	chance := func(ways *big.Int) enumerate.Figure { return figure.Exact(new(big.Rat).SetFrac(ways, all)) }
	same := cmp.Or(ways[t.paid], new(big.Int)) // a recorded win may be one that no draw pays
	visit.Luck = Luck{chance(worse), chance(same)}
	visit.AtMost, visit.AtLeast = chance(term.Add(worse, same)), chance(term.Sub(all, worse))
	return nil
}

// trials returns as many visits as can be sampled in a second or two.
func (t total) trials() int64 {
	const replay = 20 // takes as long as this many picks from a stored distribution
	var cost int64
	for _, cards := range t.draws {
		if cost++; len(cards) > 1 {
			cost += replay * int64(len(cards))
		}
	}
	return min(max(30_000_000/cost/1000*1000, 1000), 100_000)
}

func (t total) sample(ctx context.Context, visit *Visit, options enumerate.Options) error {
	sampling := visit.Sampling
	if sampling.Trials < 1 || sampling.Trials > enumerate.MaxTrials {
		return engine.Errorf("the trials must be from 1 to %d", int64(enumerate.MaxTrials))
	}
	plan := sample.Plan{
		Trials: sampling.Trials, Seed: sampling.Seed, Block: 1 + 4096/len(t.games),
		Threads: pool.Threads(options.Threads), Progress: options.Progress,
	}
	counts, err := sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) int {
		var sum int64
		for i := 0; i < len(t.draws) && sum <= t.paid; i++ {
			sum += randomWin(t.draws[i], random)
		}
		return cmp.Compare(sum, t.paid)
	}))
	rate := func(visits uint64) enumerate.Figure { return sample.Rate(visits, uint64(sampling.Trials)) }
	visit.Luck = Luck{rate(counts[-1]), rate(counts[0])}
	visit.AtMost, visit.AtLeast = rate(counts[-1]+counts[0]), rate(counts[0]+counts[1])
	return err
}

// randomWin returns what cards win on one random draw. A counted card alone needs no balls, as its payouts are known.
func randomWin(cards []ReviewedGame, random *rand.Rand) (win int64) {
	if g := &cards[0]; len(cards) == 1 && g.Odds.Draws > 0 {
		payouts, draw := g.Odds.Payouts, random.Uint64N(g.Odds.Draws)
		for ; draw >= payouts[0].Draws; payouts = payouts[1:] {
			draw -= payouts[0].Draws
		}
		return g.Bet * int64(payouts[0].Payout)
	}
	batches := cards[0].Odds.Game.Batches()
	balls := engine.RandomDraw(random, batches.Balls())
	for i := range cards {
		card := cards[i].Odds.Game.Card()
		win += cards[i].Bet * int64(card.Payout(kernel.Replay(card, batches, balls)))
	}
	return win
}
