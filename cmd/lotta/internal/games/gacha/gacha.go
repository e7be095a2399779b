// Package gacha describes gacha.
package gacha

import (
	"cmp"
	"context"
	"embed"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/gacha"
)

//go:embed picker.html picker.css *.js
var picker embed.FS

// Game is the description.
var Game = &game.Game{
	Name: "gacha", Tab: engine.Say("Gacha"), Picker: picker,
	Summary: engine.Say("Gacha, at rates such as 0.6%% or 5x2.4%%, or from a rate table"),
	Help: engine.Say("%s\n\n%s",
		engine.Say("RATES are the base rates of the items that you want: 0.6%%, 5x2.4%%, 2%%,1%% or 1:2:3. Or give a file, or - for standard input, with a name and a rate on each line."),
		engine.Say("Players call two rules a ceiling. If the count starts again whenever the top rarity comes, use --pity. If every draw counts towards an item of your choice, whatever comes, use --ceiling.")),
	Fields: []*game.Field{
		rates, price, budget, within, copies,
		want, need, owned, total, unit, percentiles, names,
		ceiling, pity, hit, softPity, guarantee, since, guaranteed, sureBy,
		bundle, lastSlot, box, pack,
	},
	Trials: engine.Say("play `N` random runs (default: a million, or fewer of a large set)"),
	Odds: game.Command{Run: game.Exact(read, enumerate.Gacha, sheets.Odds), Example: `lotta odds gacha 5x2.4% --price 300 --budget 30000
lotta odds gacha 2x0.7% --ceiling 200
lotta odds gacha 0.6% --pity 90 --copies 2 --within 110
lotta odds gacha 0.3% --hit 0.6% --pity 90 --soft-pity 74:6% --guarantee
lotta odds gacha 0.7% --bundle 10 --price 3000/10 --budget 30000
lotta odds gacha 10/100 --box 100
lotta odds gacha 2%,1% --copies 3,2 --owned 1,0`},
	Sweep:    game.Command{Example: "lotta sweep gacha 5x2.4% 5x3% 10x1% --price 300"},
	Simulate: game.Command{Run: game.Simulate(readSampled, sheets.Odds), Example: "lotta simulate gacha 5x2.4% --need 3 --seed 1"},
	Check:    game.Command{Run: game.Check(readSampled, sheets.Check), Example: "lotta check gacha 2x0.7% --ceiling 200 --seed 1"},
	Play:     game.Command{Run: game.Ask(read, play), Example: "lotta play gacha 3x2% --names Sun,Moon,Star --price 300 --seed 1"},
	Tables:   sheets.Tables,
}

// readSampled reads a question, and gives the request a number of trials to suit it unless the user chose one.
func readSampled(r *game.Request) enumerate.GachaQuestion {
	q, asked := read(r), r.Sampling
	r.Sampling = func() enumerate.Sampling {
		sampling := asked()
		sampling.Trials = cmp.Or(sampling.Trials, q.UsualTrials())
		return sampling
	}
	return q
}

func play(ctx context.Context, q enumerate.GachaQuestion, r *game.Request) (game.Result, error) {
	run, err := q.Play(ctx, r.Seed(), r.Options)
	return game.Report(sheets.Play, run, err)
}
