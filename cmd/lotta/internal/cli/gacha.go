package cli

import (
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// gachaFlags are a question as its flags give it. Rates and money are nil until given.
type gachaFlags struct {
	enumerate.GachaQuestion
	total, price, budget *big.Rat
	names                string
	within               int64
}

// gachaCommand returns a subcommand that reads rates and their flags, and then runs.
func (a *app) gachaCommand(example string, run func(*cobra.Command, *gachaFlags) error) *cobra.Command {
	g := &gachaFlags{}
	g.Copies = 1
	cmd := &cobra.Command{
		Use:     "gacha RATES",
		Short:   a.say("Complete gacha, at rates such as 5x2.4%%, 2%%,1%% or 1:2:3"),
		Example: example,
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			// Shells split at spaces, and PowerShell may at commas.
			if err := g.read(cmd, strings.Join(args, " ")); err != nil {
				return err
			}
			return run(cmd, g)
		},
	}
	flags := cmd.Flags()
	flags.Var(typed(&g.total, engine.ParseRate), "total", a.say("scale the rates to add up to `RATE`, such as 12%%"))
	flags.StringVar(&g.names, "names", "", a.say("call the items by these `NAMES`, with commas between"))
	flags.Var(typed(&g.price, gacha.ParseMoney), "price", a.say("one draw costs `MONEY`"))
	flags.Var(whole(&g.Need, 1, gacha.MaxItems), "need", a.say("any `K` of the items finish the set (default: all)"))
	flags.Var(whole(&g.Copies, 1, gacha.MaxCopies), "copies", a.say("an item counts once it is held `C` times"))
	flags.Var(typed(&g.Owned, gacha.ParseOwned), "owned", a.say("start with these `COPIES` of each item, such as 1,0,0,0,0"))
	flags.Var(whole(&g.Ceiling, 1, gacha.MaxDraws), "ceiling", a.say("every `N` draws earn a ticket for one copy of any item"))
	flags.Var(whole(&g.within, 0, gacha.MaxDraws), "within", a.say("ask about finishing within so many `DRAWS`"))
	flags.Var(typed(&g.budget, gacha.ParseMoney), "budget", a.say("ask about finishing for so much `MONEY`; needs --price"))
	cmd.MarkFlagsMutuallyExclusive("within", "budget")
	return cmd
}

func (g *gachaFlags) read(cmd *cobra.Command, rates string) (err error) {
	if g.Rates, err = gacha.ParseRates(rates); err != nil {
		return from("RATES", err)
	}
	if g.total != nil {
		if g.Rates, err = gacha.Scale(g.Rates, g.total); err != nil {
			return from("--total", err)
		}
	}
	if g.budget != nil {
		if g.within, err = gacha.Buys(g.budget, g.price); err != nil {
			return from("--budget", err)
		}
	}
	if g.budget != nil || cmd.Flags().Changed("within") {
		g.Within = &g.within
	}
	if g.names != "" {
		g.Names = gacha.ParseNames(g.names)
	}
	return g.Validate()
}

// gachaSampling adds --trials and --seed. Without --trials, a larger set gets fewer.
func (a *app) gachaSampling(cmd *cobra.Command) func() enumerate.Sampling {
	sampling := a.samplingFlags(cmd, 0)
	cmd.Flags().Lookup("trials").Usage = a.say("play `N` random runs (default: a million, or fewer of a large set)")
	return sampling
}

func (a *app) oddsGacha() *cobra.Command {
	const example = `lotta odds gacha 5x2.4% --price 300 --budget 30000
lotta odds gacha 2x0.7% --ceiling 200
lotta odds gacha 2%,1% --copies 5 --owned 1,0`
	return a.gachaCommand(example, func(cmd *cobra.Command, g *gachaFlags) error {
		odds, err := enumerate.Gacha(cmd.Context(), g.GachaQuestion, a.options())
		if err != nil {
			return err
		}
		return a.print(reports.Gacha(odds, g.price))
	})
}

func (a *app) simulateGacha() *cobra.Command {
	var sampling func() enumerate.Sampling
	cmd := a.gachaCommand("lotta simulate gacha 5x2.4% --need 3 --seed 1", func(cmd *cobra.Command, g *gachaFlags) error {
		odds, err := enumerate.SimulateGacha(cmd.Context(), g.GachaQuestion, sampling(), a.options())
		if err != nil {
			return err
		}
		return a.print(reports.Gacha(odds, g.price))
	})
	sampling = a.gachaSampling(cmd)
	return cmd
}

func (a *app) checkGacha() *cobra.Command {
	var sampling func() enumerate.Sampling
	cmd := a.gachaCommand("lotta check gacha 2x0.7% --ceiling 200 --seed 1", func(cmd *cobra.Command, g *gachaFlags) error {
		check, err := enumerate.CheckGacha(cmd.Context(), g.GachaQuestion, sampling(), a.options())
		if err != nil {
			return err
		}
		return a.printCheck(check)
	})
	sampling = a.gachaSampling(cmd)
	return cmd
}

func (a *app) playGacha() *cobra.Command {
	var seed func() uint64
	cmd := a.gachaCommand("lotta play gacha 3x2% --names Sun,Moon,Star --price 300 --seed 1", func(cmd *cobra.Command, g *gachaFlags) error {
		run, err := enumerate.PlayGacha(cmd.Context(), g.GachaQuestion, seed(), a.options())
		if err != nil {
			return err
		}
		return a.print(reports.GachaPlay(run, g.price))
	})
	seed = a.seedFlag(cmd)
	return cmd
}
