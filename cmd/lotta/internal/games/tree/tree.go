// Package tree describes Anima Tree and Heaven Tree.
package tree

import (
	"context"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/tree"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/tree"
)

// The descriptions.
var (
	Anima = describe(false, []string{"2FUP", "3FUP"}, engine.Say("not known"), game.Game{
		Name: "tree", Tab: engine.Say("Anima Tree"),
		Summary:  engine.Say("Anima Tree: its floors, apples and runs"),
		Help:     engine.Say("JUMPS is the jump on floor 1: 2FUP or 3FUP, or just 2 or 3. The game's pay table is not known, so there is a payout rate only for odds that you give."),
		Odds:     game.Command{Example: "lotta odds tree 2FUP\nlotta odds tree 2FUP --floor 23\nlotta odds tree 3 --odds 1,1.5,2,3,5,10 --odds-up 2"},
		Sweep:    game.Command{Example: "lotta sweep tree 2FUP 3FUP"},
		Simulate: game.Command{Example: "lotta simulate tree 2 --trials 100000 --seed 1"},
		Check:    game.Command{Example: "lotta check tree 3 --seed 1"},
		Tables:   tables,
	})
	Heaven = describe(true, []string{"2FUP", "3FUP", "2FUP, 2FUP", "3FUP, 2FUP"}, engine.Say("%s", "0.3 0.6 1.2 2 3 5"), game.Game{
		Name: "heaven", Tab: engine.Say("Heaven Tree"),
		Summary:  engine.Say("Heaven Tree: its floors, apples, runs and pay"),
		Help:     engine.Say("JUMPS is the jump on floor 1, and then the one on floor 2 if there is one: 2, 3, 2,2 or 3,2."),
		Odds:     game.Command{Example: "lotta odds heaven 2\nlotta odds heaven 3,2 --odds-up 2,3"},
		Sweep:    game.Command{Example: "lotta sweep heaven 2 3 2,2 3,2 --odds-up 2"},
		Simulate: game.Command{Example: "lotta simulate heaven 2 --trials 100000 --seed 1"},
		Check:    game.Command{Example: "lotta check heaven 3,2 --odds-up 5,5 --seed 1"},
		TablesOf: "tree",
	})
)

// describe adds to g what the two games share. The form offers layouts, and shows pay in its empty pay table.
func describe(heaven bool, layouts []string, pay engine.Message, g game.Game) *game.Game {
	g.Fields = []*game.Field{
		{Name: "jumps", Argument: "JUMPS", Spaced: true, Label: engine.Say("Jumps, from floor 1 up"), Choices: layouts},
		{Name: "floor", Help: engine.Say("a run of wins stands on floor `N` (default 1)"), Label: engine.Say("Floor that the run is on"), Blank: engine.Say("%d", 1), Keyboard: "numeric"},
		{Name: "odds-up", Help: engine.Say("floor 1 has the odds-ups `LIST`, such as 2 for ×2"), Label: engine.Say("Odds-ups on floor 1"), Blank: engine.Say("none")},
		{Name: "odds", Help: engine.Say("the `PAY` for floors 4 to 9, as six multiples of the bet"), Label: engine.Say("Pay for floors 4 to 9"), Blank: pay},
	}
	read := func(r *game.Request) enumerate.TreeQuestion {
		q := enumerate.TreeQuestion{Game: tree.Game{Heaven: heaven}}
		r.Set(q.Set, g.Fields...)
		return q
	}
	g.Odds.Run, g.Simulate.Run, g.Check.Run = game.Exact(read, enumerate.Tree, sheets.Odds), game.Simulate(read, sheets.Odds), game.Check(read, sheets.Check)
	return &g
}

func tables(ctx context.Context, options enumerate.Options) ([]reports.NamedPage, error) {
	solved, err := game.SolveEach(sheets.TableGames(), func(published tree.Game) (*enumerate.TreeOdds, error) {
		return enumerate.Tree(ctx, enumerate.TreeQuestion{Game: published}, options)
	})
	if err != nil {
		return nil, err
	}
	return sheets.Tables(solved), nil
}
