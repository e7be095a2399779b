package study

import (
	"cmp"
	"context"
	"math/big"
	"runtime"
	"sync"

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
	MaxCards  = 10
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
			return engine.Refuse(engine.OverLimit, "%s must be from 1 to %d", limit.name, limit.most)
		}
	}
	if stake := b.Bet * int64(b.Cards); b.Medals < stake {
		return engine.Refuse(engine.AgainstRules, "one game costs %d medals, and there are only %d", stake, b.Medals).
			Mend("raise --medals, or lower --bet or --cards")
	}
	if int64(b.Runs)*int64(b.Games)*int64(b.Cards) > enumerate.MaxTrials {
		return engine.Refuse(engine.OverLimit, "runs × games × cards is more than the limit of %d", int64(enumerate.MaxTrials))
	}
	return validateTarget(b.Target)
}

// Run plays the bankroll's runs with the plain engine, which can share a draw among cards.
func (b Bankroll) Run(ctx context.Context, options enumerate.Options) (*BankrollResult, error) {
	if err := b.Validate(); err != nil {
		return nil, err
	}
	const usualPlays = 400_000 // a second or two
	b.Runs = cmp.Or(b.Runs, min(max(usualPlays/(b.Games*b.Cards), 10), 1000))
	if options.Threads < 1 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	source, err := b.cardSource(ctx, options)
	if err != nil {
		return nil, err
	}
	book := newRunBook(b)
	advance := progressMeter(options.Progress, b.Runs)
	err = pool.Run(ctx, options.Threads, b.Runs, func(_, run int) error {
		played, err := b.play(ctx, source, run)
		if err == nil {
			book.add(run, played)
			advance()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return book.result(), nil
}

// A BankrollGame is one game of a run.
type BankrollGame struct {
	Balls  []int
	Won    Medals
	Medals Medals // held after it
	Clears []AllClear
}

// An AllClear is a card that was cleared.
type AllClear struct {
	Card   int // of the game, from 1
	Chain  int
	Payout meteor.Multiple // with its chests
}

// play returns one run's games.
func (b Bankroll) play(ctx context.Context, source cardSource, run int) ([]BankrollGame, error) {
	random, medals := sample.Stream(b.Seed, uint64(run)), Medals(b.Medals)*medal
	var games []BankrollGame
	var past runSoFar
	for len(games) < b.Games && medals >= b.Stake() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		game := BankrollGame{Balls: engine.RandomDraw(random, engine.Balls)}
		var paid meteor.Multiple
		for i := range b.Cards {
			start, err := source(random, past, i)
			if err != nil {
				return nil, err
			}
			end, err := start.Draw(game.Balls...)
			if err != nil {
				return nil, err
			}
			outcome := end.Outcome()
			payout := end.Card().Payout(outcome)
			if paid += payout; outcome.Clear {
				game.Clears = append(game.Clears, AllClear{i + 1, outcome.Chain, payout})
			}
		}
		past = runSoFar{past.cards + b.Cards, past.paid + paid}
		game.Won = Medals(paid) * Medals(b.Bet)
		medals += game.Won - b.Stake()
		game.Medals = medals
		games = append(games, game)
	}
	return games, nil
}

// progressMeter reports the start of some units of work, and returns a function
// that any goroutine may call at the end of each.
func progressMeter(progress func(float64), units int) func() {
	if progress == nil {
		return func() {}
	}
	progress(0)
	var lock sync.Mutex
	done := 0
	return func() {
		lock.Lock()
		defer lock.Unlock()
		done++
		progress(float64(done) / float64(units))
	}
}
