package enumerate

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A MeteorQuestion asks [Simulate] or [CrossCheck] for the odds that [Meteor] counts.
type MeteorQuestion struct{ Game meteor.Game }

// MeteorOdds are the odds of a Meteor Bomber game, over the ordered draws
// that remain. Payouts and chains are those of the whole game.
type MeteorOdds struct {
	Game     meteor.Game
	Sampling Sampling // zero if the odds are exact
	Draws    uint64   // the ordered draws that were counted, if they are

	PayoutRate Figure
	Clear      Figure // the chance of an all-clear
	AnyWin     Figure // the chance of any payout
	MeanChain  Figure // the mean of the longest chain

	Chests  []ChestOdds
	Chains  []ChainCount  // ascending, without zero counts
	Payouts []PayoutCount // ascending, without zero counts

	// Only exact odds have the rest. Their example draws begin with the balls already drawn.
	ClearPay   *Figure // the part of the payout rate that all-clears add
	TopDraw    []int   // reaches the last of Payouts
	ClearDraws [][]int // up to five all-clears, the best paid first
	// Next holds the reach: the odds after each ball that may come next. It is set
	// when some ball has been drawn and one more completes a batch.
	Next []NextBall
}

// ChestOdds are the odds of one chest.
type ChestOdds struct {
	Open Figure  // the chance that it opens
	Pay  *Figure // the part of the payout rate that it pays; nil in sampled odds
}

// A ChainCount is the number of draws or trials with some longest chain.
type ChainCount struct {
	Chain int    `json:"chain"`
	Draws uint64 `json:"draws"`
}

// A PayoutCount is the number of draws or trials with some payout.
type PayoutCount struct {
	Payout meteor.Multiple `json:"payout"`
	Draws  uint64          `json:"draws"`
}

// NextBall holds the odds of a game given its next ball.
type NextBall struct {
	Ball       int
	After      meteor.Game
	PayoutRate Figure
	Clear      Figure
}

// Meteor returns the exact odds of a Meteor Bomber game, from the balls that it
// has drawn so far. It counts every ordered draw, or finds the count in the store.
func Meteor(ctx context.Context, game meteor.Game, options Options) (*MeteorOdds, error) {
	odds, err := countMeteor(ctx, []meteor.Game{game}, options.forBombers())
	if err != nil {
		return nil, err
	}
	return odds[0], nil
}

// SweepMeteor returns the exact odds of each game, as one piece of work. Games that differ only in their
// numbers, colours or pay, or as mirror images, are counted once. With a store, a sweep that was
// stopped goes on from where it was.
func SweepMeteor(ctx context.Context, games []meteor.Game, options Options) ([]*MeteorOdds, error) {
	o := options.forBombers()
	o.Cards = len(games)
	return countMeteor(ctx, games, o)
}

// Chance returns some of the draws or trials as a share of all.
func (o *MeteorOdds) Chance(draws uint64) Figure { return o.Sampling.share(draws, o.Draws) }

// AtLeastTimes returns the chance that the game pays bets times the bet, or more.
func (o *MeteorOdds) AtLeastTimes(bets int) Figure {
	return o.AtLeast(meteor.Multiple(bets) * meteor.Bet)
}

// AtLeast returns the chance that the game pays payout or more. A payout is in hundredths
// of the bet, so AtLeast(3) is 0.03×; for 3×, see [MeteorOdds.AtLeastTimes].
func (o *MeteorOdds) AtLeast(payout meteor.Multiple) Figure {
	var draws uint64
	for _, count := range o.Payouts {
		if count.Payout >= payout {
			draws += count.Draws
		}
	}
	return o.Chance(draws)
}

func (o *MeteorOdds) payouts() sample.Counts[int64] {
	payouts := sample.Counts[int64]{}
	for _, count := range o.Payouts {
		payouts[int64(count.Payout)] = count.Draws
	}
	return payouts
}

// MeteorSpread says how far payouts stray from the payout rate.
type MeteorSpread struct {
	Median    meteor.Multiple // the least payout that half of all draws stay within
	Deviation float64         // the standard deviation of one game's payout, in bets
	Bands     []RateBand      // after 100, 1,000 and 10,000 games
}

// A RateBand holds the payout rate that is observed over Games games, 95 times
// in 100: it runs from the 2.5th percentile to the 97.5th. It is convolved from
// the payouts, as they are too lopsided for a normal curve. Its ends are
// not exact, but right to about 1% of its width, and the same on every platform.
type RateBand struct {
	Games int     `json:"games"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Spread works out the spread of o.Payouts, in a few milliseconds.
func (o *MeteorOdds) Spread() MeteorSpread {
	payouts := o.payouts()
	spread := MeteorSpread{Median: solver.Median(payouts), Deviation: solver.Deviation(payouts)}
	solver.Bands(payouts, func(games int, low, high float64) { spread.Bands = append(spread.Bands, RateBand{games, low, high}) })
	return spread
}

// countMeteor counts the games, and after them those that follow their next balls.
func countMeteor(ctx context.Context, games []meteor.Game, options solver.Options) ([]*MeteorOdds, error) {
	all, counted := make([]*MeteorOdds, len(games)), make([]*meteor.Game, len(games))
	var next []*NextBall
	for i, game := range games {
		all[i], counted[i] = &MeteorOdds{Game: game}, &games[i]
		if drawn := len(game.Balls()); game.Due() == 1 && drawn > 0 {
			all[i].Next = make([]NextBall, engine.Pockets-drawn)
			for j, after := range slices.Collect(game.Next()) {
				ball := &all[i].Next[j]
				ball.Ball, ball.After = after.Balls()[drawn], after
				next, counted = append(next, ball), append(counted, &ball.After)
			}
		}
	}
	err := solver.Count(ctx, counted, options, func(i int, result solver.Result) (err error) {
		summary := result.Summary()
		if i >= len(all) {
			next[i-len(all)].PayoutRate, next[i-len(all)].Clear = summary.PayoutRate, summary.Clear
			return nil
		}
		odds := all[i]
		odds.Draws = summary.Games
		odds.fill(summary)
		odds.TopDraw, odds.ClearDraws, err = result.Examples(odds.Payouts[len(odds.Payouts)-1].Payout)
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

// forBombers returns the options of a count of Meteor Bomber's positions, which Chain Bomber shares.
func (o Options) forBombers() solver.Options {
	return solver.Options{Threads: o.threads(), Memory: o.memory(), Store: o.Store, Workers: o.Workers, Progress: o.Progress, Note: o.Note, Warn: o.Warn}
}

// fill gives a summary's figures to odds that know their game, and their number of draws or trials.
func (o *MeteorOdds) fill(s *solver.Summary) {
	o.PayoutRate, o.Clear, o.AnyWin, o.MeanChain = s.PayoutRate, s.Clear, s.AnyWin, s.MeanChain
	o.ClearPay, o.Chains = s.ClearPay, chainCounts(s.Chains)
	for chest := range o.Game.Card().Chests.Len() {
		o.Chests = append(o.Chests, ChestOdds{o.Chance(s.Opens[chest]), s.ChestPay[chest]})
	}
	for payout, draws := range sample.Ascending(s.Payouts) {
		o.Payouts = append(o.Payouts, PayoutCount{meteor.Multiple(payout), draws})
	}
}

func chainCounts(chains sample.Counts[int64]) (counts []ChainCount) {
	for chain, draws := range sample.Ascending(chains) {
		counts = append(counts, ChainCount{int(chain), draws})
	}
	return counts
}

func (q MeteorQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	trials, err := solver.Sample(ctx, sampling.plan(options), q.Game)
	if err != nil {
		return nil, err
	}
	odds := &MeteorOdds{Game: q.Game, Sampling: sampling}
	odds.fill(trials.Summary())
	return odds, nil
}

func (q MeteorQuestion) check(ctx context.Context, sampling Sampling, options Options) (*Check, error) {
	odds, err := Meteor(ctx, q.Game, options)
	if err != nil {
		return nil, err
	}
	trials, err := solver.SamplePlain(ctx, sampling.plan(options), q.Game)
	if err != nil {
		return nil, err
	}
	return odds.compare(sampling, trials), nil
}

func (o *MeteorOdds) compare(sampling Sampling, trials solver.Trials) *Check {
	check, sampled := &Check{Odds: o, Sampling: sampling}, trials.Summary()
	payouts, chains := o.payouts(), sample.Counts[int64]{}
	for _, count := range o.Chains {
		chains[int64(count.Chain)] = count.Draws
	}
	check.compareMean(Comparison{
		Key: "payout_rate", Name: engine.Say("Payout rate"), Rate: true, Exact: o.PayoutRate, Sampled: sampled.PayoutRate,
	}, sample.Masses(payouts, int64(meteor.Bet)))
	check.compareRate("clear", engine.Say("All-clear rate"), o.Clear, sampled.Clears)
	check.compareRate("any_win", engine.Say("Any win"), o.AnyWin, sampled.AtLeast(1))
	for _, payout := range []meteor.Multiple{meteor.Bet, 3 * meteor.Bet, 10 * meteor.Bet} {
		check.compareRate("at_least."+payout.String(), engine.Say("At least %s×", payout.String()), o.AtLeast(payout), sampled.AtLeast(payout))
	}
	for i, chest := range o.Chests {
		check.compareRate(fmt.Sprintf("chest.%d", i+1), engine.Say("Chest %d opens", i+1), chest.Open, sampled.Opens[i])
	}
	check.compareMean(Comparison{
		Key: "mean_chain", Name: engine.Say("Mean longest chain"), Exact: o.MeanChain, Sampled: sampled.MeanChain,
	}, sample.Masses(chains, 1))
	check.compareRate("impossible", engine.Say("Impossible result"), figure.Ratio(0, 1), trials.Impossible(payouts, chains))
	return check
}

// MeteorFigures are the four main figures of [MeteorOdds], for games on many cards.
type MeteorFigures struct{ PayoutRate, Clear, AnyWin, MeanChain Figure }

// A BeforeBetQuestion asks [Simulate] about a Meteor Bomber game that has not begun, on a card of
// which only the colours, numbers and chests are known. Every trial deals the rest afresh.
type BeforeBetQuestion struct {
	Game  meteor.Game
	Deal  meteor.Deal // of which only Armed and Mix matter
	Known []int       // numbers on the card whose kinds are not dealt, but stay as they are
}

// BeforeBetOdds are the sampled odds of a [BeforeBetQuestion].
type BeforeBetOdds struct {
	Question      BeforeBetQuestion
	Sampling      Sampling
	MeteorFigures // over all that may be revealed

	// Rates are the payout rates, ascending, of some cards that it may turn out to be,
	// each sampled over RateTrials more games.
	Rates      []float64
	RateTrials int64
	Deviation  Figure // the standard deviation of such rates, without the noise of their samples
}

func (q BeforeBetQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	const cards = 200
	dealer, err := meteor.NewDealer(q.Deal)
	if err != nil {
		return nil, err
	}
	visible := *q.Game.Card()
	reveal := func(random *rand.Rand) meteor.Card {
		card := dealer.Reveal(visible, random)
		for _, number := range q.Known {
			if cell := card.Grid.Cell(number); cell != nil {
				cell.Kind = visible.Grid.Cell(number).Kind
			}
		}
		return card
	}
	trials, err := solver.SampleDealt(ctx, sampling.plan(options.part(0, 0.5)), q.Game, func(random *rand.Rand) (meteor.Board, meteor.Chests) {
		card := reveal(random)
		return card.Grid.Board(), card.Chests
	})
	if err != nil {
		return nil, err
	}
	half := sampling.plan(options.part(0.5, 1))
	half.Trials = min(max(sampling.Trials/cards, 100), 1_000_000)
	rates, err := solver.SampleTwice(ctx, half, q.Game, cards, func(_ int, random *rand.Rand) meteor.Card { return reveal(random) })
	if err != nil {
		return nil, err
	}
	return &BeforeBetOdds{
		Question: q, Sampling: sampling, MeteorFigures: MeteorFigures(trials.Summary().Figures),
		Rates: slices.Sorted(slices.Values(rates.Means())), RateTrials: 2 * half.Trials, Deviation: rates.Deviation(),
	}, nil
}

// A DealQuestion asks [Simulate] about games of Meteor Bomber, each on a fresh card.
type DealQuestion struct {
	Deal    meteor.Deal
	Batches engine.Batches // nil means those of the real game
	Pay     *meteor.Pay    // nil means the standard pay
	Rules   meteor.Rules
}

// DealOdds are the sampled odds of a [DealQuestion].
type DealOdds struct {
	Question DealQuestion // with its batches and pay filled in
	Sampling Sampling
	MeteorFigures
	Patterns []PatternOdds // in the order of [meteor.Dealer.Patterns], without any that was never dealt
}

// PatternOdds are the part of [DealOdds] whose cards had the same chests.
type PatternOdds struct {
	Chests meteor.Chests
	Trials int64
	MeteorFigures
}

func (q DealQuestion) simulate(ctx context.Context, sampling Sampling, options Options) (Odds, error) {
	dealer, err := meteor.NewDealer(q.Deal)
	if err != nil {
		return nil, err
	}
	// The games differ only in their grids and chests, so any one can stand for all.
	card := dealer.Card(sample.Stream(0, 0))
	if card.Rules = q.Rules; q.Pay != nil {
		card.Pay = *q.Pay
	}
	model, err := meteor.NewGame(card, q.Batches)
	if err != nil {
		return nil, err
	}
	q.Batches, q.Pay = model.Batches(), &card.Pay
	trials, err := solver.SampleDealt(ctx, sampling.plan(options), model, dealer.Board)
	if err != nil {
		return nil, err
	}
	odds := &DealOdds{Question: q, Sampling: sampling, MeteorFigures: MeteorFigures(trials.Summary().Figures)}
	for _, chests := range dealer.Patterns() {
		if own := trials.On(chests).Summary(); own.Games > 0 {
			odds.Patterns = append(odds.Patterns, PatternOdds{chests, int64(own.Games), MeteorFigures(own.Figures)})
		}
	}
	return odds, nil
}

func (BeforeBetQuestion) check(context.Context, Sampling, Options) (*Check, error) {
	return nil, onlySampled()
}

func (DealQuestion) check(context.Context, Sampling, Options) (*Check, error) {
	return nil, onlySampled()
}

func onlySampled() error {
	return engine.Errorf("fresh deals can only be sampled").WithHint("give a card")
}

func (*MeteorOdds) isOdds()    {}
func (*BeforeBetOdds) isOdds() {}
func (*DealOdds) isOdds()      {}
