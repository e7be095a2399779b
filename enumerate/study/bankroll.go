package study

import (
	"cmp"
	"context"
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// The limits of a [Bankroll]. Within them no pay table can overflow the medals.
const (
	MaxMedals = 1_000_000_000_000
	MaxBet    = 100_000
	MaxCards  = meteor.MaxCards
	MaxGames  = 100_000
	MaxRuns   = 100_000
)

// A Bankroll is a player's medals over many games of Meteor Bomber. The same
// seed gives the same result, whatever the options.
type Bankroll struct {
	Medals int64 // at the start
	Bet    int64 // on each card
	Cards  int   // that share each draw
	Games  int   // in a run, unless the medals run out
	Runs   int   // 0 means 1,000, or fewer if the runs are long
	Seed   uint64

	// The Given cards are played in turn. Without any, every card is freshly dealt.
	Given []meteor.Card
	Deal  meteor.Deal

	// If Target is set, cards are instead chosen by their sampled payout rate,
	// so as to steer each run's rate to it. This is a model, and not a known rule.
	Target *big.Rat
}

// Medals is an amount in hundredths of a medal, so that no win is rounded.
type Medals int64

const medal = Medals(meteor.Bet)

// Value returns the amount in medals.
func (m Medals) Value() float64 { return float64(m) / float64(medal) }

// MarshalJSON writes the amount as a number of medals.
func (m Medals) MarshalJSON() ([]byte, error) { return meteor.Multiple(m).MarshalJSON() }

// Stake returns what one game costs.
func (b Bankroll) Stake() Medals { return Medals(b.Bet) * Medals(b.Cards) * medal }

// Validate refuses a bankroll that is past a limit, or that cannot pay for one game.
func (b Bankroll) Validate() error {
	for _, limit := range []struct {
		name        engine.Message
		value, most int64
	}{
		{engine.Say("the medals"), b.Medals, MaxMedals},
		{engine.Say("the bet"), b.Bet, MaxBet},
		{engine.Say("the cards in a game"), int64(b.Cards), MaxCards},
		{engine.Say("the games"), int64(b.Games), MaxGames},
		{engine.Say("the runs"), int64(cmp.Or(b.Runs, 1)), MaxRuns},
	} {
		if limit.value < 1 || limit.value > limit.most {
			return engine.Errorf("%s must be from 1 to %d", limit.name, limit.most)
		}
	}
	if stake := b.Bet * int64(b.Cards); b.Medals < stake {
		return engine.Errorf("one game costs %d medals, and there are only %d", stake, b.Medals).
			WithHint("raise --medals, or lower --bet or --cards")
	}
	if int64(b.Runs)*int64(b.Games)*int64(b.Cards) > enumerate.MaxTrials {
		return engine.Errorf("runs × games × cards is more than the limit of %d", int64(enumerate.MaxTrials))
	}
	return validateTarget(b.Target)
}

// Run plays the bankroll's runs.
func (b Bankroll) Run(ctx context.Context, options enumerate.Options) (*BankrollResult, error) {
	if err := b.Validate(); err != nil {
		return nil, err
	}
	const usualPlays = 400_000 // a second or two
	b.Runs = cmp.Or(b.Runs, min(max(usualPlays/(b.Games*b.Cards), 10), 1000))
	options.Threads = pool.Threads(options.Threads)
	source, err := b.cardSource(ctx, options)
	if err != nil {
		return nil, err
	}
	book := newRunBook(b)
	advance := sample.Meter(options.Progress, int64(b.Runs))
	err = pool.Run(ctx, options.Threads, b.Runs, func(_, run int) error {
		played, err := b.play(ctx, source, run)
		if err == nil {
			book.add(run, played)
			advance(1)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return book.result(), nil
}
