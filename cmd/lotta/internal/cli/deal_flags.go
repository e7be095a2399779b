package cli

import (
	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// dealFlags are the flags that say how random cards are dealt.
type dealFlags struct{ cmd *cobra.Command }

// dealFlags adds --armed, --mix, --colours, --bias and --chests. A command that
// also has whatIfFlags adds those first, and the two share --chests.
func (a *app) dealFlags(cmd *cobra.Command) dealFlags {
	flags := cmd.Flags()
	text := func(standard string, choices ...string) *flagValue {
		return &flagValue{set: func(string) error { return nil }, text: standard, choices: choices}
	}
	flags.Var(text("8%"), "armed", a.say("deal each number armed with this `CHANCE`"))
	flags.Var(text("2:1:1"), "mix", a.say("deal bombs, right meteors and left meteors in this `RATIO`"))
	flags.Var(text("5", "3", "4", "5"), "colours", a.say("deal blocks in `N` colours, from 3 to 5"))
	flags.Var(text("none", "none", "bottom", "top"), "bias", a.say("deal numbers towards one `END`: bottom, top or none"))
	if flags.Lookup("chests") == nil {
		flags.Var(text(""), "chests", a.say("use chests of these `WIDTHS`, such as 2,1,1,1,2 (default: random on a dealt card)"))
	}
	return dealFlags{cmd}
}

// deal returns the standard deal as the flags change it.
func (d dealFlags) deal() (meteor.Deal, error) {
	deal := meteor.StandardDeal()
	for _, name := range []string{"armed", "mix", "colours", "bias", "chests"} {
		if flag := d.cmd.Flags().Lookup(name); flag.Changed {
			if err := deal.Set(name, flag.Value.String()); err != nil {
				return meteor.Deal{}, from("--"+name, err)
			}
		}
	}
	return deal, nil
}

// unused refuses the flags that would do nothing, because the cards are given.
func (d dealFlags) unused() error {
	for _, name := range []string{"armed", "mix", "colours", "bias"} {
		if d.cmd.Flags().Changed(name) {
			return engine.Refuse(engine.Unreadable, "--%s is for dealt cards, and does not change a card that is given", name)
		}
	}
	return nil
}
