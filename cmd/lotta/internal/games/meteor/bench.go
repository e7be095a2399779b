package meteor

import (
	"context"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/study"
	sheets "github.com/lottaodds/lotta/reports/meteor"
)

var benchCommand = game.Command{
	Name:    "bench",
	Summary: engine.Say("Time the exact count of one card on this machine"),
	Help:    engine.Say("It counts example:standard with each kernel that this processor can run, and does not use the store."),
	Example: "lotta bench\nlotta bench --batches 3+2+1+1 --threads 1",
	Fields:  []*game.Field{batches},
	Run:     game.Ask(readBench, bench),
}

func readBench(r *game.Request) meteor.Game {
	r.Given[card.Name] = []string{game.ExamplePrefix + "standard"}
	return read(r)
}

func bench(ctx context.Context, g meteor.Game, r *game.Request) (game.Result, error) {
	runs, err := study.Bench(ctx, g, r.Options)
	if err != nil {
		return game.Result{}, err
	}
	result := game.Result{Page: sheets.Bench(g, runs)}
	for _, run := range runs {
		if run.Signature != runs[0].Signature {
			result.Fault = game.Failure(engine.Say("the kernels disagree, which is a bug in lotta; please report this table"))
		}
	}
	return result, nil
}
