// Package gacha describes complete gacha.
package gacha

import (
	"cmp"
	"context"
	"math/big"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

var (
	rates = &game.Field{
		Name: "rates", Argument: "RATES", Spaced: true, Label: engine.Say("Rates of the items"), Start: "5x2.4%",
		Hint: engine.Say("5x2.4%% is five items at 2.4%% each. Or list them: 2%%, 1%%, 0.5%%"),
	}
	price = &game.Field{
		Name: "price", Help: engine.Say("one draw costs `MONEY`"),
		Label: engine.Say("Price of a draw"), Start: "300", Keyboard: "decimal",
	}
	ceiling = &game.Field{
		Name: "ceiling", Help: engine.Say("every `N` draws earn a ticket for one copy of any item"),
		Label: engine.Say("Ceiling, in draws"), Blank: engine.Say("None"), Keyboard: "numeric",
	}
	budget = &game.Field{
		Name: "budget", Help: engine.Say("ask about finishing for this `MONEY`; needs --price"),
		Label: engine.Say("Your budget"), Blank: engine.Say("None"), Keyboard: "decimal",
	}
	within = &game.Field{
		Name: "within", Help: engine.Say("ask about finishing within these `DRAWS`"),
		Label: engine.Say("Or draws to spend"), Blank: engine.Say("None"), Keyboard: "numeric",
	}
	need = &game.Field{
		Name: "need", Help: engine.Say("any `K` of the items finish the set (default: all)"),
		Label: engine.Say("Items needed"), Blank: engine.Say("All"), Keyboard: "numeric",
	}
	copies = &game.Field{
		Name: "copies", Default: "1", Help: engine.Say("an item counts once it is held `C` times"),
		Label: engine.Say("Copies of each"), Keyboard: "numeric",
	}
	owned = &game.Field{
		Name: "owned", Help: engine.Say("start with these `COPIES` of each item, such as 1,0,0,0,0"),
		Label: engine.Say("Already owned"), Blank: engine.Say("Like 1,0,0,0,0"),
	}
	total = &game.Field{
		Name: "total", Help: engine.Say("scale the rates to add up to `RATE`, such as 12%%"),
		Label: engine.Say("Total rate"), Blank: engine.Say("As typed"),
	}
	names = &game.Field{Name: "names", Help: engine.Say("call the items by these `NAMES`, with commas between")}
)

// Game is the description.
var Game = &game.Game{
	Name: "gacha", Tab: engine.Say("Gacha"),
	Summary: engine.Say("Complete gacha, at rates such as 5x2.4%%, 2%%,1%% or 1:2:3"),
	Fields:  []*game.Field{rates, price, ceiling, budget, within, need, copies, owned, total, names},
	Trials:  engine.Say("play `N` random runs (default: a million, or fewer of a large set)"),
	Odds: game.Command{Run: game.Ask(read, odds), Example: `lotta odds gacha 5x2.4% --price 300 --budget 30000
lotta odds gacha 2x0.7% --ceiling 200
lotta odds gacha 2%,1% --copies 5 --owned 1,0`},
	Simulate: game.Command{Run: game.Ask(read, simulate), Example: "lotta simulate gacha 5x2.4% --need 3 --seed 1"},
	Check:    game.Command{Run: game.Ask(read, check), Example: "lotta check gacha 2x0.7% --ceiling 200 --seed 1"},
	Play:     game.Command{Run: game.Ask(read, play), Example: "lotta play gacha 3x2% --names Sun,Moon,Star --price 300 --seed 1"},
}

type question struct {
	enumerate.GachaQuestion
	price *big.Rat // nil unless it is given
}

func read(r *game.Request) (q question) {
	r.Exclude(budget, within)
	readRates, readMoney := game.Warned(r, gacha.ReadRates), game.Warned(r, engine.ReadMoney)
	if r.Has(total) {
		readRates = gacha.ParseRates // only their proportions count
	}
	q.Rates, q.Owned = game.Read(r, rates, readRates), game.Read(r, owned, gacha.ParseOwned)
	q.Need, q.Copies = game.Whole(r, need, 1, gacha.MaxItems), game.Whole(r, copies, 1, gacha.MaxCopies)
	q.Ceiling = game.Whole[int64](r, ceiling, 1, gacha.MaxDraws)
	cost, means := game.Read(r, price, readMoney), game.Read(r, budget, readMoney)
	q.price, q.Currency = cost.Amount, cmp.Or(cost.Currency, means.Currency)
	if text := r.Text(names); text != "" {
		q.Names = gacha.ParseNames(text)
	}
	if r.Has(within) {
		q.Within = new(game.Whole[int64](r, within, 0, gacha.MaxDraws))
	}
	if !cost.SameCurrency(means) {
		r.Blame(budget, engine.Refuse(engine.Unreadable, "the budget is in %s, and the price is in %s", means.Currency, cost.Currency).
			Mend("give both in one currency"))
	}
	if means.Amount != nil {
		draws, err := gacha.Buys(means.Amount, q.price)
		q.Within = &draws
		r.Blame(budget, err)
	}
	if sum := game.Read(r, total, game.Warned(r, engine.ReadRate)); sum != nil && r.Err() == nil {
		var err error
		q.Rates, err = gacha.Scale(q.Rates, sum)
		r.Blame(total, err)
	}
	r.Blame(nil, q.Validate())
	return q
}

func (q question) sheet(odds *enumerate.GachaOdds) reports.Page { return reports.Gacha(odds, q.price) }

func odds(ctx context.Context, q question, r *game.Request) (game.Result, error) {
	odds, err := enumerate.Gacha(ctx, q.GachaQuestion, r.Options)
	return game.Report(q.sheet, odds, err)
}

func simulate(ctx context.Context, q question, r *game.Request) (game.Result, error) {
	odds, err := enumerate.SimulateGacha(ctx, q.GachaQuestion, r.Sampling(), r.Options)
	return game.Report(q.sheet, odds, err)
}

func check(ctx context.Context, q question, r *game.Request) (game.Result, error) {
	return game.Checked(enumerate.CheckGacha(ctx, q.GachaQuestion, r.Sampling(), r.Options))
}

func play(ctx context.Context, q question, r *game.Request) (game.Result, error) {
	run, err := enumerate.PlayGacha(ctx, q.GachaQuestion, r.Seed(), r.Options)
	return game.Report(func(run *enumerate.GachaRun) reports.Page { return reports.GachaPlay(run, q.price) }, run, err)
}
