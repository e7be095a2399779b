package meteor

import (
	"cmp"
	"context"
	"slices"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/study"
	sheets "github.com/lottaodds/lotta/reports/meteor"
)

// The defaults are those of the published experiment.
var (
	medals      = &game.Field{Name: "medals", Default: "1000000", Help: engine.Say("start with `M` medals")}
	stake       = &game.Field{Name: "bet", Default: "3000", Help: engine.Say("bet `B` medals on each card")}
	cardsAtOnce = &game.Field{Name: "cards", Help: engine.Say("play `C` cards in each game (default: those given, or 10)")}
	gamesInRun  = &game.Field{Name: "games", Default: "40", Help: engine.Say("play `G` games in each run")}
	runs        = &game.Field{Name: "runs", Help: engine.Say("play `R` runs; 1 shows every game (default: 1000, or fewer if they are long)")}
	steering    = &game.Field{Name: "target", Help: engine.Say("choose cards so as to steer the payout rate to `RATE`, such as 90%%")}
)

var bankrollCommand = game.Command{
	Name: "bankroll", Heading: engine.Say("Follow a player's medals over many games"), ForPlayers: true,
	Summary: engine.Say("Meteor Bomber, on fresh deals or on given cards"),
	Help:    engine.Say("All the cards of a game share its draw. A run ends early when its medals cannot pay for a game."),
	Example: `lotta bankroll meteor --medals 1000000 --bet 3000 --cards 10 --games 40
lotta bankroll meteor --target 90% --runs 1
lotta bankroll meteor example:standard example:heavy --medals 1000 --bet 10`,
	Fields: slices.Concat([]*game.Field{card.Many().Optional(), medals, stake, cardsAtOnce, gamesInRun, runs, steering, chests}, dealing, []*game.Field{game.Seed}),
	Run:    game.Ask(readBankroll, bankroll), Picture: true,
}

func readBankroll(r *game.Request) study.Bankroll {
	b := study.Bankroll{
		Medals: game.Whole[int64](r, medals, 1, study.MaxMedals), Bet: game.Whole[int64](r, stake, 1, study.MaxBet),
		Games: game.Whole(r, gamesInRun, 1, study.MaxGames), Runs: game.Whole(r, runs, 1, study.MaxRuns),
		Target: game.Read(r, steering, engine.ParseShare), Deal: readDeal(r),
	}
	if len(r.Rows) > 0 {
		refuseDealing(r)
	}
	b.Given = readEvery(r, readCard)
	for i := range b.Given {
		if b.Deal.Chests.Len() > 0 {
			b.Given[i].Chests = b.Deal.Chests
		}
	}
	b.Cards = cmp.Or(game.Whole(r, cardsAtOnce, 1, study.MaxCards), min(len(b.Given), study.MaxCards), study.MaxCards)
	if r.Err() == nil {
		r.FieldError(nil, b.Validate())
	}
	return b
}

func bankroll(ctx context.Context, b study.Bankroll, r *game.Request) (game.Result, error) {
	b.Seed = r.Seed()
	result, err := b.Run(ctx, r.Options)
	return game.Report(sheets.Bankroll, result, err)
}
