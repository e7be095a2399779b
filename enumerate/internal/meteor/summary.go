package meteor

import (
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// Figures are the main ones of a count or a sample.
type Figures struct{ PayoutRate, Clear, AnyWin, MeanChain figure.Figure }

// A Summary adds up games, which are the draws of a count or the trials of a sample.
type Summary struct {
	Figures
	Games, Clears   uint64
	Opens           [meteor.Columns]uint64 // by chest
	Payouts, Chains sample.Counts[int64]

	// The parts of the payout rate, which only a count has.
	ClearPay *figure.Figure
	ChestPay [meteor.Columns]*figure.Figure
}

func newSummary() *Summary {
	return &Summary{Payouts: sample.Counts[int64]{}, Chains: sample.Counts[int64]{}}
}

func (s *Summary) add(t trial, games uint64) {
	s.Games += games
	s.Payouts[int64(t.payout)] += games
	s.Chains[int64(t.chain)] += games
	if t.clear {
		s.Clears += games
	}
	for chest := range s.Opens {
		s.Opens[chest] += games * uint64(t.open>>chest&1)
	}
}

// AtLeast returns the number of games that pay payout or more.
func (s *Summary) AtLeast(payout meteor.Multiple) uint64 {
	return s.Payouts.Where(func(paid int64) bool { return paid >= int64(payout) })
}

// A trial is the part of an outcome that odds report.
type trial struct {
	payout int32 // a meteor.Multiple; the narrow fields make one word, which hashes fastest
	chain  uint8
	open   uint8 // a bit for each chest
	clear  bool
	group  uint8 // sorts the trials of one sample: by their chests, their card, or a number drawn
}

func trialOf(outcome meteor.Outcome, payout meteor.Multiple) trial {
	t := trial{payout: int32(payout), chain: uint8(outcome.Chain), clear: outcome.Clear}
	for chest, open := range outcome.Open {
		if open {
			t.open |= 1 << chest
		}
	}
	return t
}

// bordersOf returns a bit for each column at which a chest starts.
func bordersOf(chests meteor.Chests) (borders uint8) {
	for chest := range chests.Len() {
		from, _ := chests.Span(chest)
		borders |= 1 << from
	}
	return borders
}

// Trials are sampled games, on cards with one pay table.
type Trials struct {
	counts sample.Counts[trial]
	card   *meteor.Card // any one of them
}

// UnseenChain is how much longer than any in a sample a chain may be, for the interval of the mean.
const UnseenChain = 10

// Summary adds up the trials. Its figures are zero if there are none.
func (t Trials) Summary() *Summary {
	var longest int
	var richestChests, allChests meteor.Multiple
	s := newSummary()
	for trial, count := range t.counts {
		s.add(trial, count)
		longest = max(longest, int(trial.chain))
		clearPay := t.card.ClearPay(meteor.Outcome{Clear: trial.clear, Chain: int(trial.chain)})
		richestChests = max(richestChests, meteor.Multiple(trial.payout)-clearPay)
	}
	if s.Games == 0 {
		return s
	}
	for _, odds := range t.card.Pay.Odds {
		allChests += odds
	}
	// The interval allows for a jackpot that no trial met: the best of all that they did meet, at once.
	jackpot := t.card.ClearPay(meteor.Outcome{Clear: true, Chain: longest}) + max(richestChests, allChests)
	s.Figures = Figures{
		PayoutRate: sample.Mean(s.Payouts, int64(jackpot), int64(meteor.Bet)),
		Clear:      sample.Rate(s.Clears, s.Games),
		AnyWin:     sample.Rate(s.AtLeast(1), s.Games),
		MeanChain:  sample.Mean(s.Chains, int64(longest+UnseenChain), 1),
	}
	return s
}

// On returns the trials that were dealt some chests.
func (t Trials) On(chests meteor.Chests) Trials { return t.in(int(bordersOf(chests))) }

func (t Trials) in(group int) Trials {
	own := Trials{sample.Counts[trial]{}, t.card}
	for trial, count := range t.counts {
		if int(trial.group) == group {
			own.counts[trial] = count
		}
	}
	return own
}

// Impossible returns the number of trials with a payout or a chain that a count never met.
func (t Trials) Impossible(payouts, chains sample.Counts[int64]) uint64 {
	return t.counts.Where(func(t trial) bool { return payouts[int64(t.payout)] == 0 || chains[int64(t.chain)] == 0 })
}
