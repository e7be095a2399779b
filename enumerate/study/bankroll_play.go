package study

import (
	"context"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A BankrollGame is one game of a run.
type BankrollGame struct {
	Balls  []int
	Won    Medals
	Medals Medals // held after it
	Clears []AllClear
}

// An AllClear is a card that was cleared.
type AllClear struct {
	Card   int             `json:"card"` // of the game, from 1
	Chain  int             `json:"max_chain"`
	Payout meteor.Multiple `json:"payout"` // with its chests
}

var realBatches = engine.Batches{3, 2, 1, 1, 1}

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
			card := source(random, past, i)
			outcome := kernel.Replay(card, realBatches, game.Balls)
			payout := card.Payout(outcome)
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
