package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/job"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

var shardField = &game.Field{Name: "shard", Help: engine.Say("split the cards into N parts and do the Ith: `I/N`")}

// sweepOf returns the description of a game's sweep. Its first field is the layouts, and flags spells the others as they were given.
func sweepOf(g *game.Game, flags string) game.Command {
	if g.Sweep.Run != nil {
		return g.Sweep
	}
	layout := g.Fields[0]
	return game.Command{
		Summary: g.Summary, Example: g.Sweep.Example, Fields: slices.Concat([]*game.Field{layout.Many()}, g.Fields[1:], g.Odds.Fields),
		Help: engine.Say("Give one row for each %s, as lotta odds %s takes it. Put quotes around one that has a space. A bad one is reported in its row and does not stop the rest.", layout.Argument, g.Name),
		Run:  func(ctx context.Context, r *game.Request) (game.Result, error) { return sweepOdds(ctx, g, r, flags) },
	}
}

// addSweep gives parent the sweep of a game, which is a job if its odds are.
func (a *app) addSweep(parent *cobra.Command, g *game.Game) {
	c := sweepOf(g, "")
	asked := c.Fields
	c.Fields, c.Picture = slices.Concat(asked, []*game.Field{game.Sort, shardField}), true
	cmd, r := a.describe(parent, g.Name, c)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		flags := spell(r, asked[1:])
		if g.Question == nil {
			return a.answer(cmd.Context(), sweepOf(g, flags).Run, r, a.options())
		}
		questions := make([]game.Question, len(r.Rows))
		err := r.EachRow(func(i int, own *game.Request) error {
			questions[i] = g.Question(own)
			return cmp.Or(cmd.Context().Err(), own.Err())
		})
		if err != nil {
			return err
		}
		j := job.Job{Line: "sweep " + g.Name + " " + spell(r, c.Fields), Sweep: true, Flags: flags, View: map[string][]string{}}
		for _, f := range c.Fields {
			if f.Switch && r.On(f) {
				j.View[f.Name] = r.Given[f.Name]
			}
		}
		for i, row := range r.Rows {
			j.Rows = append(j.Rows, job.NewRow(row, questions[i]))
		}
		return a.runJob(cmd.Context(), "", g, j)
	}
}

// What a sweep holds until its page is written, in bytes, as measured.
const (
	memoryOfSweep = 32 << 20
	memoryPerRow  = 8 << 10 // or its JSON, if that is more
)

// sweepOdds runs a game's odds on each row, and sets their headline figures in one table.
func sweepOdds(ctx context.Context, g *game.Game, r *game.Request, flags string) (game.Result, error) {
	rows := make([]reports.Swept, len(r.Rows))
	if r.Options.Store == nil {
		r.Options.Store = new(memo.Cache)
	}
	var held int64
	var tooLarge error
	err := r.EachRow(func(i int, own *game.Request) error {
		own.Brief, own.Options.Note = true, nil
		if progress := r.Options.Progress; progress != nil {
			own.Options.Progress = func(share float64) { progress((float64(i) + share) / float64(len(rows))) }
			own.Options.Progress(0)
		}
		result, err := g.Odds.Run(ctx, own)
		if err = cmp.Or(ctx.Err(), err); err == nil {
			rows[i], err = reports.NewSwept(result.Page.WithWarnings(r.Rows[i].Warnings...), r.Style.Format)
		}
		held += max(memoryPerRow, int64(len(rows[i].JSON)))
		if tooLarge = r.CheckMemory(len(rows), memoryOfSweep+held*int64(len(rows))/int64(i+1)); tooLarge != nil {
			return context.Canceled // a refusal would be only this row's
		}
		return err
	})
	if err := cmp.Or(tooLarge, err); err != nil {
		return game.Result{}, err
	}
	for i, row := range r.Rows {
		rows[i].File, rows[i].Err = row.Name, row.Err
	}
	result := game.Result{Page: reports.Sweep(g.Summary, flags, rows, r.On(game.Sort))}
	if r.Refused() > 0 {
		result.Fault = engine.Errorf("%d of the %d layouts could not be used", r.Refused(), len(rows))
	}
	return result, nil
}
