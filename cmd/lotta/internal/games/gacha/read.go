package gacha

import (
	"cmp"
	"math/big"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
)

type question struct {
	enumerate.GachaQuestion
	price *big.Rat // of one draw; nil unless it is given
}

func read(r *game.Request) (q question) {
	r.Exclude(budget, within)
	q.readItems(r)
	q.readRules(r)
	q.readMoney(r)
	if r.Has(within) {
		q.Within = new(game.Whole[int64](r, within, 0, gacha.MaxDraws))
	}
	q.Percentiles = game.Read(r, percentiles, parsePercentiles)
	if r.Err() == nil {
		r.FieldError(nil, q.Validate())
	}
	if r.Err() == nil && q.Hit == nil {
		switch {
		case q.Guarantee:
			r.AddWarning(engine.Say("without %s every top rarity is a wanted one, so the guarantee changes nothing", engine.Field(hit.Name)))
		case r.Has(want) && q.Pity+q.SoftPity > 0:
			r.AddWarning(engine.Say("the pity is taken to give only wanted items. If it can give others, give the whole rarity's rate with %s", engine.Field(hit.Name)))
		}
	}
	return q
}

func (q *question) readItems(r *game.Request) {
	table := game.Read(r, rates, game.Warned(r, func(text string) (gacha.Table, []engine.Message, error) { return readRates(r, text) }))
	if text := r.Text(names); text != "" {
		table.Names = gacha.ParseNames(text)
	}
	if sum := game.Read(r, total, game.Warned(r, engine.ReadRate)); sum != nil && r.Err() == nil {
		var err error
		table.Rates, err = gacha.Scale(table.Rates, sum)
		r.FieldError(total, err)
	}
	if r.Err() == nil {
		picked, err := table.Pick(strings.Join(r.Given[want.Name], ","))
		if q.Rates, q.Names = picked.Rates, picked.Names; q.Names == nil {
			q.Names = table.Names // they may be those of the wanted items alone
		}
		r.FieldError(want, err)
	}
	q.Need, q.Owned = game.Whole(r, need, 1, gacha.MaxItems), game.Read(r, owned, gacha.ParseOwned)
	if each := game.Read(r, copies, parseCopies); len(each) == 1 {
		q.Copies = each[0]
	} else {
		q.CopiesOf = each
	}
}

// readRates reads a list of rates, a pasted table, or the table in the file that text names.
func readRates(r *game.Request, text string) (gacha.Table, []engine.Message, error) {
	list, warnings, err := gacha.ReadRates(text)
	switch {
	case err == nil && r.Has(total):
		return gacha.Table{Rates: list}, nil, nil // only their proportions count
	case err == nil:
		return gacha.Table{Rates: list}, warnings, nil
	case strings.ContainsAny(strings.TrimSpace(text), "\t\r\n"):
		return gacha.ReadTable([]byte(text))
	case r.FileIfAny == nil:
		return gacha.Table{}, nil, err
	}
	file, fileErr := r.FileIfAny(text, gacha.MaxTableSize)
	switch {
	case fileErr != nil:
		err = fileErr
	case file.Source != "":
		table, warnings, err := gacha.ReadTable(file.Data)
		return table, warnings, input.From(file.Source, err)
	case slices.Contains([]string{".txt", ".csv", ".tsv", ".md"}, strings.ToLower(path.Ext(text))):
		err = input.From(text, engine.Errorf("there is no such file"))
	}
	return gacha.Table{}, nil, err
}

func (q *question) readRules(r *game.Request) {
	const most = 1_000_000_000 // the game has tighter limits
	q.Ceiling = game.Whole[int64](r, ceiling, 1, gacha.MaxDraws)
	q.Pity, q.Since = game.Whole(r, pity, 1, most), game.Whole(r, since, 0, most)
	q.Bundle, q.Box, q.Pack = game.Whole(r, bundle, 1, most), game.Whole(r, box, 1, most), game.Whole(r, pack, 1, most)
	q.Guarantee, q.Guaranteed = r.On(guarantee), r.On(guaranteed)
	q.Hit, q.LastSlot = game.Read(r, hit, game.Warned(r, engine.ReadRate)), game.Read(r, lastSlot, game.Warned(r, gacha.ReadRates))
	r.Apply(softPity, func(text string) (err error) {
		from, rise, found := strings.Cut(input.Fold(text), ":")
		if !found {
			return engine.Errorf("a soft pity is a draw and a rise").At(input.All(text)).
				WithHint("write 74:6%% if the rate rises by 6%% a draw from the 74th")
		}
		if q.SoftPity, err = input.ParseWhole(from, 1, most); err == nil {
			q.SoftStep, err = game.Warned(r, engine.ReadRate)(strings.TrimLeft(rise, " +"))
		}
		return err
	})
}

// A lot is a price, and the draws that it buys.
type lot struct {
	engine.Money
	draws int64
}

// lotPattern matches 30/11, 30 for 11 draws and 3000円/11連; or 11連3000円 and 11 draws for 30.
var lotPattern = sync.OnceValue(func() *regexp.Regexp {
	const counter = `(?:連|回|draws?|pulls?|packs?|パック)`
	return regexp.MustCompile(`(?i)^\s*(?:(.+?)\s*(?:[/／]|\bfor\b|\bper\b|で)\s*([\d０-９]+)\s*` + counter + `?|([\d０-９]+)\s*` + counter + `\s*(?:for|で|[:：=])?\s*(.*[\d０-９].*?))\s*$`)
})

func readLot(text string) (l lot, warnings []engine.Message, err error) {
	l.draws = 1
	if match := lotPattern().FindStringSubmatch(text); match != nil {
		text = match[1] + match[4]
		if l.draws, err = input.ParseWhole[int64](match[2]+match[3], 1, 10_000); err != nil {
			return lot{}, nil, err
		}
	}
	l.Money, warnings, err = engine.ReadMoney(text)
	return l, warnings, err
}

func (q *question) readMoney(r *game.Request) {
	cost, means := game.Read(r, price, game.Warned(r, readLot)), game.Read(r, budget, game.Warned(r, engine.ReadMoney))
	if q.Currency = cmp.Or(cost.Currency, means.Currency); cost.Amount != nil {
		q.price = new(big.Rat).Quo(cost.Amount, big.NewRat(cost.draws, 1))
	}
	if !cost.SameCurrency(means) {
		r.FieldError(budget, engine.Errorf("the budget is in %s, and the price is in %s", means.Currency, cost.Currency).
			WithHint("give both in one currency"))
	}
	if means.Amount == nil {
		return
	}
	draws, err := gacha.Buys(means.Amount, q.price)
	if r.FieldError(budget, err); err == nil {
		draws -= draws % cost.draws
		if q.Box == 0 || draws < int64(q.Box) { // a box's last bundle may be short
			draws -= draws % int64(max(q.Bundle, 1))
		}
		q.Within = &draws
	}
}

// parseCopies reads one number for all the items, or one for each.
func parseCopies(text string) ([]int, error) {
	all, err := input.ParseWhole(text, 1, gacha.MaxCopies)
	if each, listErr := gacha.ParseOwned(text); err != nil && listErr == nil && len(each) > 1 {
		return each, nil
	}
	return []int{all}, err
}

func parsePercentiles(text string) (percents []float64, err error) {
	for _, term := range strings.FieldsFunc(input.Fold(text), func(r rune) bool { return strings.ContainsRune(",、; ", r) }) {
		chance, err := engine.ParseRate(strings.TrimRight(term, "%") + "%")
		if err != nil || chance.Sign() == 0 || chance.Cmp(big.NewRat(1, 1)) >= 0 {
			return nil, engine.Errorf("a percentile is above 0 and below 100").At(input.All(term)).WithHint("write them like 50,95,99.9")
		}
		percent, _ := chance.Mul(chance, big.NewRat(100, 1)).Float64()
		percents = append(percents, percent)
	}
	return percents, nil
}
