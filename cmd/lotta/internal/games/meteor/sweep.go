package meteor

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/meteor"
)

var sweepDetail = &game.Field{Name: "detail", Switch: true, Help: engine.Say("add the chests, armed numbers and kinds, and the rate without the all-clear")}

var sweepCommand = game.Command{
	Summary: engine.Say("Give the exact odds of many Meteor Bomber cards"),
	Help:    engine.Say("Each card has a row. A CARD is a file of one card or several, example:NAME, a wildcard, or a folder, which means its .txt and .csv files. A bad card is reported in its row and does not stop the rest."),
	Example: `lotta sweep meteor example:standard example:heavy
lotta sweep meteor cards --sort --detail
lotta sweep meteor cards --format csv
lotta sweep meteor "cards/a*.txt" --shard 2/8`,
	Fields: slices.Concat([]*game.Field{card.Many()}, whatIfs, []*game.Field{drawn, sweepDetail}),
	Run:    sweep,
}

func sweep(ctx context.Context, r *game.Request) (game.Result, error) {
	games, err := readGames(r, read)
	if err != nil {
		return game.Result{}, err
	}
	odds, err := enumerate.SweepMeteor(ctx, games, r.Options)
	if err != nil {
		return game.Result{}, err
	}
	return game.Result{Page: sheets.Sweep(sheetRows(r.Rows, odds), sheets.View{Detail: r.On(sweepDetail), Sort: r.On(game.Sort)}), Fault: badCards(r)}, nil
}

// sheetRows gives the odds, if there are any, to the rows without an error.
func sheetRows(rows []game.Row, odds []*enumerate.MeteorOdds) []sheets.Row {
	named := make([]sheets.Row, len(rows))
	for i, row := range rows {
		if named[i] = (sheets.Row{File: row.Name, Err: row.Err, Warnings: row.Warnings}); row.Err == nil && len(odds) > 0 {
			named[i].Odds, odds = odds[0], odds[1:]
		}
	}
	return named
}

// userTables reads a user's cards for the reference tables. One bad card refuses all, as a site is for others to read.
func userTables(r *game.Request) game.TablesFunc {
	games := readEvery(r, read)
	r.FieldError(nil, r.CheckMemory(len(games), memoryOfWalk+int64(len(games))*memoryPerPublished))
	for i := range r.Rows {
		r.Rows[i].Name = filepath.Base(r.Rows[i].Name) // the site does not tell where the user's files are
	}
	return func(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
		odds, err := enumerate.SweepMeteor(ctx, games, options)
		if err != nil {
			return nil, err
		}
		return sheets.UserTables(sheetRows(r.Rows, odds)), nil
	}
}
