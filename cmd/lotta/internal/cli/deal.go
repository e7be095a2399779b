package cli

import (
	"cmp"
	"context"
	"io"
	"math/big"
	"strconv"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/spf13/cobra"

	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
)

func (a *app) deal() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deal",
		Short: a.say("Deal random Meteor Bomber cards"),
		Long:  a.say("The cards are written in the card format. A seed gives the same cards on every computer."),
		Example: `lotta deal --seed 1
lotta deal --count 20 --out cards --colours 4 --mix 8:1:1
lotta deal --target 90%`,
	}
	dealing, folder := study.Dealing{Count: 1, Tolerance: big.NewRat(2, 100)}, ""
	flags := cmd.Flags()
	flags.Var(whole(&dealing.Count, 1, study.MaxDealt), "count", a.say("deal `N` cards"))
	flags.Var(verbatim(&folder), "out", a.say("save each card as a new file in `DIR`"))
	flags.Var(typed(&dealing.Target, engine.ParseRate), "target", a.say("keep only cards whose exact payout rate is near `RATE`, such as 90%%"))
	flags.Var(typed(&dealing.Tolerance, parsePoints).shown("2%"), "tolerance", a.say("allow the rate to miss the target by `POINTS`"))
	r, seed := a.addFields(cmd, meteorgame.Dealing), a.seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if flags.Changed("tolerance") && dealing.Target == nil {
			return engine.Errorf("--tolerance needs --target")
		}
		dealing.Deal = meteorgame.ReadDeal(r)
		if err := cmp.Or(r.Err(), dealing.Validate()); err != nil {
			return err
		}
		if a.format != reports.JSON { // which is the same in every language
			dealing.Say = a.language.Say
		}
		if folder == "" && a.format == reports.Text {
			dealing.Seed = seed()
			return a.printCards(cmd.Context(), dealing)
		}
		if err := a.checkMemory(dealing.Count, int64(dealing.Count)*memoryPerDealt); err != nil {
			return err
		}
		dealing.Seed = seed()
		return a.reportCards(cmd.Context(), dealing, folder)
	}
	return cmd
}

// parsePoints reads percentage points, as 2% or 2. A bare 0.5 could be either
// half a point or fifty.
func parsePoints(text string) (*big.Rat, error) {
	n, bare := input.Quantity(text, map[string]int64{"": 1})
	switch {
	case !bare:
		return engine.ParseRate(text)
	case n.Cmp(big.NewRat(1, 1)) < 0:
		return nil, engine.Errorf("this could be points or a fraction of 1").At(input.All(text)).
			WithHint("write the points with a sign, like 0.5%%")
	}
	return n.Quo(n, big.NewRat(100, 1)), nil
}

// printCards writes bare card files, so that they can be piped or redirected.
func (a *app) printCards(ctx context.Context, dealing study.Dealing) error {
	gap := ""
	return dealing.Run(ctx, a.options(), func(dealt study.DealtCard) (err error) {
		a.progress.interject(func() { _, err = io.WriteString(a.stdout, gap+dealt.Card.String()) })
		if gap = "\n"; dealt.Odds != nil {
			a.note(engine.Say("Exact payout rate: %.2f%%", 100*dealt.Odds.PayoutRate.Value()))
		}
		return err
	})
}

// reportCards prints a page, after saving the cards if there is a folder. Cards
// that were found before a failure are kept.
func (a *app) reportCards(ctx context.Context, dealing study.Dealing, path string) (err error) {
	folder := new(cardFolder)
	if path != "" {
		if folder, err = newCardFolder(dealing, path); err != nil {
			return err
		}
		a.resumeHint = engine.Say("To go on, run the same command again, with --seed %s", strconv.FormatUint(dealing.Seed, 10))
	}
	cards := make([]study.DealtCard, 0, dealing.Count)
	err = dealing.Run(ctx, a.options(), func(dealt study.DealtCard) error {
		if path != "" {
			if err := folder.add(dealt.Card); err != nil {
				return err
			}
		}
		if odds := dealt.Odds; odds != nil { // the rest of them is large, and is not shown
			dealt.Odds = &enumerate.MeteorOdds{PayoutRate: odds.PayoutRate, Clear: odds.Clear}
		}
		cards = append(cards, dealt)
		return nil
	})
	if len(cards) == 0 || len(cards) < folder.taken || len(folder.unsaved) > 0 {
		return err
	}
	return cmp.Or(err, a.print(meteorsheets.Dealt(dealing, cards, folder.files)))
}
