package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// whatIfs are the flags that change a Meteor Bomber game without editing its card.
type whatIfs struct {
	cmd     *cobra.Command
	batches engine.Batches // nil means the real game's
	drawn   []int
}

// whatIfFlags adds --batches, --chests, --kinds and the flags of the pay and rules.
func (a *app) whatIfFlags(cmd *cobra.Command) *whatIfs {
	w := &whatIfs{cmd: cmd}
	flags := cmd.Flags()
	flags.Var(typed(&w.batches, engine.ParseBatches).shown("3+2+1+1+1"), "batches", a.say("let the balls act in these `BATCHES`"))
	flags.String("chests", "", a.say("use chests of these `WIDTHS`, such as 1,1,1,1,1,1,1"))
	flags.String("kinds", "", a.say("give every number one `KIND`: bomb, right or left"))
	flags.String("odds", "", a.say("use these seven `ODDS`, one for each column"))
	flags.String("all-clear", "", a.say("pay an all-clear by `BASE,STEP,CHAIN`, such as 50,25,4"))
	flags.String("blast", "", a.say("give bombs this `SHAPE`: square or cross"))
	flags.String("meteor", "", a.say("give meteors this `PATH`: down, through or bounce"))
	return w
}

// start begins a game on the card as the flags change it.
func (w *whatIfs) start(card meteor.Card) (meteor.Game, error) {
	for _, name := range []string{"chests", "kinds", "odds", "all-clear", "blast", "meteor"} {
		if flag := w.cmd.Flags().Lookup(name); flag.Changed {
			if err := card.Set(name, flag.Value.String()); err != nil {
				return meteor.Game{}, from("--"+name, err)
			}
		}
	}
	return meteor.NewGame(card, w.batches)
}

// loadGame begins a game on the card that an argument names, and draws the balls of --drawn.
func (a *app) loadGame(ctx context.Context, arg string, w *whatIfs) (meteor.Game, error) {
	card, err := a.loadCard(ctx, arg)
	if err != nil {
		return meteor.Game{}, err
	}
	game, err := w.start(card)
	if err != nil {
		return meteor.Game{}, err
	}
	game, err = game.Draw(w.drawn...)
	return game, from("--drawn", err)
}

// midGameFlags adds --drawn to the flags of whatIfFlags.
func (a *app) midGameFlags(cmd *cobra.Command) *whatIfs {
	w := a.whatIfFlags(cmd)
	cmd.Flags().Var(typed(&w.drawn, engine.ParseBalls), "drawn", a.say("start after these `BALLS`, such as 24,10,1"))
	return w
}
