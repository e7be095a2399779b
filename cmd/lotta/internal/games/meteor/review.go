package meteor

import (
	"context"
	"slices"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/study"
	sheets "github.com/lottaodds/lotta/reports/meteor"
)

var (
	reviewDetail = &game.Field{Name: "detail", Switch: true, Help: engine.Say("also set the cards beside random deals")}
	visits       = &game.Field{Name: game.Trials, Help: engine.Say("if the whole visit's luck is sampled, play `N` random visits (default: a second's worth)")}
)

var reviewCommand = game.Command{
	Name: "review", ForPlayers: true,
	Heading: engine.Say("Look back on games that were played: the cards, and the luck"),
	Summary: engine.Say("Review a visit's games of Meteor Bomber"),
	Help:    engine.Say("Give each game's worth, its result and how lucky that was, and the same for the whole visit. A CARD is given as to sweep, with a line like balls: 24 10 1 3 4 7 9 15. Without one, only the card is judged. With bet: 100 games are weighed by their bets, and with won: 2.2 lotta checks its rules against what the machine paid."),
	Example: "lotta review meteor today\nlotta review meteor today.txt -o today.svg",
	Fields:  slices.Concat([]*game.Field{card.Many(), reviewDetail}, whatIfs, []*game.Field{visits, game.Seed}),
	Run:     review, Picture: true,
}

// readRecorded returns a game at its start, and refuses a card that records a part of a draw.
func readRecorded(r *game.Request) meteor.Game {
	started := read(r)
	if r.Err() == nil && started.Card().Record.Balls() != nil {
		_, err := started.Played()
		r.FieldError(nil, err)
	}
	return started
}

// withBets refuses the rows whose games lack a bet that others have, and returns the rest.
func withBets(r *game.Request, games []meteor.Game) (kept []meteor.Game) {
	refusals, next := meteor.CheckBets(games), -1
	_ = r.EachRow(func(int, *game.Request) error { // every error is a row's
		if next++; refusals[next] == nil {
			kept = append(kept, games[next])
		}
		return refusals[next]
	})
	return kept
}

func review(ctx context.Context, r *game.Request) (game.Result, error) {
	games, err := readGames(r, readRecorded)
	if err != nil {
		return game.Result{}, err
	}
	if r.Options.Store != nil {
		r.OnInterrupt(engine.Say("To go on, run the same command again."))
	}
	visit, err := study.Review(ctx, withBets(r, games), r.Sampling, r.Options)
	if err != nil {
		return game.Result{}, err
	}
	return game.Result{Page: sheets.Review(visit, sheetRows(r.Rows, nil), sheets.View{Detail: r.On(reviewDetail)}), Fault: badCards(r)}, nil
}
