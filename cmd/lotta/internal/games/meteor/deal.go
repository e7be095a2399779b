package meteor

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"strconv"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
	sheets "github.com/lottaodds/lotta/reports/meteor"
)

var (
	count     = &game.Field{Name: "count", Default: "1", Help: engine.Say("deal `N` cards")}
	out       = &game.Field{Name: "out", File: true, Help: engine.Say("save each card as a new file in `DIR`")}
	target    = &game.Field{Name: "target", Help: engine.Say("keep only cards whose exact payout rate is near `RATE`, such as 90%%")}
	tolerance = &game.Field{Name: "tolerance", Default: "2%", Help: engine.Say("allow the rate to miss the target by `POINTS`")}
)

var dealCommand = game.Command{
	Name:    "deal",
	Summary: engine.Say("Deal random Meteor Bomber cards"),
	Help:    engine.Say("The cards are written in the card format. A seed gives the same cards on every computer."),
	Example: `lotta deal --seed 1
lotta deal --count 20 --out cards --colours 4 --mix 8:1:1
lotta deal --target 90%`,
	Fields: slices.Concat([]*game.Field{count, out, target, tolerance, chests}, dealing, []*game.Field{game.Seed}),
	Run:    game.Ask(readDealing, dealCards),
}

func readDealing(r *game.Request) study.Dealing {
	d := study.Dealing{
		Count: game.Whole(r, count, 1, study.MaxDealt), Deal: readDeal(r),
		Target: game.Read(r, target, engine.ParseShare), Tolerance: game.Read(r, tolerance, parsePoints),
	}
	if r.Has(tolerance) && !r.Has(target) {
		r.FieldError(nil, engine.Errorf("--tolerance needs --target"))
	}
	if r.Style.Format != reports.JSON { // which is the same in every language
		d.Say = r.Style.Language.Say
	}
	if r.Err() == nil {
		r.FieldError(nil, d.Validate())
	}
	return d
}

// parsePoints reads percentage points, as 2% or 2. A bare 0.5 could be either
// half a point or fifty.
func parsePoints(text string) (*big.Rat, error) {
	n, err := strconv.ParseFloat(input.Fold(text), 64)
	switch {
	case err != nil:
		return engine.ParseRate(text)
	case n < 1:
		return nil, engine.Errorf("this could be points or a fraction of 1").At(input.All(text)).
			WithHint("write the points with a sign, like 0.5%%")
	}
	return engine.ParseRate(text + "%")
}

func dealCards(ctx context.Context, d study.Dealing, r *game.Request) (game.Result, error) {
	if r.Text(out) != "" || r.Style.Format != reports.Text {
		return reportCards(ctx, d, r)
	}
	// Text is bare card files, so that they can be piped or redirected.
	gap := ""
	d.Seed = r.Seed()
	return game.Result{}, d.Run(ctx, r.Options, func(dealt study.DealtCard) error {
		err := r.Print(gap + dealt.Card.String())
		if gap = "\n"; dealt.Odds != nil {
			r.Options.Note(engine.Say("Exact payout rate: %.2f%%", 100*dealt.Odds.PayoutRate.Value()))
		}
		return err
	})
}

// reportCards returns a page, after saving the cards if there is a folder. Cards that were found before a failure are kept.
func reportCards(ctx context.Context, d study.Dealing, r *game.Request) (result game.Result, err error) {
	if err := r.CheckMemory(d.Count, int64(d.Count)*memoryPerDealt); err != nil {
		return result, err
	}
	d.Seed = r.Seed()
	folder, path := new(cardFolder), r.Text(out)
	if path != "" {
		if folder, err = newCardFolder(d, path); err != nil {
			return result, err
		}
		r.OnInterrupt(engine.Say("To go on, run the same command again, with --seed %s", strconv.FormatUint(d.Seed, 10)))
	}
	cards := make([]study.DealtCard, 0, d.Count)
	err = d.Run(ctx, r.Options, func(dealt study.DealtCard) error {
		if path != "" {
			if err := folder.add(r, dealt.Card); err != nil {
				return err
			}
		}
		if odds := dealt.Odds; odds != nil { // the rest of them is large, and is not shown
			dealt.Odds = &enumerate.MeteorOdds{PayoutRate: odds.PayoutRate, Clear: odds.Clear}
		}
		cards = append(cards, dealt)
		return nil
	})
	if len(cards) == 0 || len(cards) < folder.taken || len(folder.unsaved) > 0 || ctx.Err() != nil {
		return result, cmp.Or(err, ctx.Err())
	}
	return game.Result{Page: sheets.Dealt(d, cards, folder.files), Fault: err, Partial: true}, nil
}
