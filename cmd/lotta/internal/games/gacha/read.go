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

// UnknownHit stands for the top rarity's rate beside items from a table that does not give it.
const UnknownHit = "?"

// A reader fills in a question from a request.
type reader struct {
	*game.Request
	q        enumerate.GachaQuestion
	notation gacha.Notation
}

func read(request *game.Request) enumerate.GachaQuestion {
	r := reader{Request: request}
	r.Exclude(budget, within)
	r.readRules()
	r.readItems()
	r.readMoney()
	if r.Has(within) {
		r.q.Within = new(r.draws(within, 0, gacha.MaxDraws))
	}
	r.q.Percentiles = game.Read(r.Request, percentiles, parsePercentiles)
	if r.Err() == nil {
		r.FieldError(nil, r.q.Validate())
	}
	return r.q
}

// draws reads a number of draws or prizes, which a user may take for a list.
func (r *reader) draws(f *game.Field, low, high int64) int64 {
	r.Apply(f, engine.CheckSingle)
	return game.Whole(r.Request, f, low, high)
}

func (r *reader) readItems() {
	q, notation := &r.q, r.notation
	notation.Scaled = r.Has(total)
	table := game.Read(r.Request, rates, func(text string) (gacha.Table, error) { return r.readTable(notation, text) })
	if sum := game.Read(r.Request, total, r.notation.ParseRate); sum != nil && r.Err() == nil {
		r.FieldError(total, table.Scale(sum))
	}
	q.Need, q.Owned = game.Whole(r.Request, need, 1, gacha.MaxItems), game.Read(r.Request, owned, gacha.ParseOwned)
	if each := game.Read(r.Request, copies, parseCopies); len(each) == 1 {
		q.Copies = each[0]
	} else {
		q.CopiesOf = each
	}
	if r.Err() != nil {
		return
	}
	if r.Has(names) {
		q.Names = gacha.ParseNames(r.Text(names))
	}
	items := table.Items()
	if len(q.Names) == len(items) { // otherwise they may be those of the wanted items alone
		for i := range items {
			items[i].Name = q.Names[i]
		}
		q.Names = nil
	}
	picked, err := items.Pick(strings.Join(r.Given[want.Name], ","))
	if r.Has(want) {
		r.FieldError(want, err)
	} else {
		r.FieldError(rates, err)
	}
	if q.Rates = picked.Rates(); q.Names == nil && slices.ContainsFunc(picked, func(l gacha.Line) bool { return l.Name != "" }) {
		for _, item := range picked {
			q.Names = append(q.Names, item.Name)
		}
	}
	if q.Hit == nil && r.Err() == nil && (q.Guarantee || q.HasPity()) {
		r.settleHit(table.TopRate(picked))
	}
}

// settleHit takes the top rarity's rate from the table, or asks for it if the items may not be all of that rarity.
func (r *reader) settleHit(top *big.Rat) {
	switch q := &r.q; {
	case top != nil && (q.Guarantee || top.Cmp(q.Total()) != 0):
		q.Hit = top
	case top == nil && (q.Guarantee || r.Has(want) || r.Has(hit)):
		r.FieldError(hit, engine.Errorf("the rate of the whole top rarity is needed").
			WithHint("give it with %s; if nothing else is of that rarity, it is %s", engine.Field(hit.Name), engine.FormatRate(q.Total())))
	}
}

// readTable reads a list of rates, a pasted table, or the table in the file that text names.
func (r *reader) readTable(notation gacha.Notation, text string) (gacha.Table, error) {
	source, data := r.Place(rates), []byte(text)
	if _, err := notation.ParseRates(text); err != nil && r.FileIfAny != nil && !strings.ContainsAny(text, "\t\r\n") {
		switch file, err := r.FileIfAny(text, gacha.MaxTableSize); {
		case err != nil:
			return nil, err
		case file.Source != "":
			source, data = file.Source, file.Data
		case slices.Contains([]string{".txt", ".csv", ".tsv", ".md"}, strings.ToLower(path.Ext(text))):
			return nil, input.From(text, engine.Errorf("there is no such file"))
		}
	}
	table, err := notation.ReadTable(data)
	for _, line := range table {
		if line.Err != nil {
			line.Err.Place.Source = source
		}
	}
	return table, input.From(source, err)
}

func (r *reader) readRules() {
	const most = 1_000_000_000 // the game has tighter limits
	q := &r.q
	q.Ceiling = r.draws(ceiling, 1, gacha.MaxDraws)
	q.Pity, q.Since = int(r.draws(pity, 1, most)), int(r.draws(since, 0, most))
	q.Bundle, q.Box, q.Pack = int(r.draws(bundle, 1, most)), int(r.draws(box, 1, most)), int(r.draws(pack, 1, most))
	q.Guarantee, q.Guaranteed = r.On(guarantee), r.On(guaranteed)
	r.notation = gacha.Notation{Unit: game.Read(r.Request, unit, parseUnit), Box: q.Box}
	if r.Text(hit) != UnknownHit {
		q.Hit = game.Read(r.Request, hit, r.notation.ParseRate)
	}
	q.LastSlot = game.Read(r.Request, lastSlot, r.notation.ParseRates)
	if q.SureBy = int(r.draws(sureBy, 1, most)); r.Has(softPity) {
		stages, err := r.notation.ParseStages(strings.Join(r.Given[softPity.Name], ","))
		r.FieldError(softPity, err)
		q.SoftPity = stages
	}
}

func parseUnit(text string) (gacha.Unit, error) {
	switch name := input.Fold(text); {
	case name == unit.Default:
		return "", nil
	case slices.Contains(unit.Choices, name):
		return gacha.Unit(name), nil
	}
	return "", engine.Errorf("there is no such unit").At(input.All(text)).WithHint("choose percent, share, one-in or count")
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

func parseLot(text string) (l lot, err error) {
	l.draws = 1
	if match := lotPattern().FindStringSubmatch(text); match != nil {
		text = match[1] + match[4]
		if l.draws, err = input.ParseWhole[int64](match[2]+match[3], 1, 10_000); err != nil {
			return lot{}, err
		}
	}
	l.Money, err = parseMoney(text)
	return l, err
}

// parseMoney refuses a bare 300,500, which may be two amounts. With a currency, or as 12,500, it is one.
func parseMoney(text string) (engine.Money, error) {
	money, err := engine.ParseMoney(text)
	if err == nil && money.Currency == "" && money.Amount.Cmp(big.NewRat(100_000, 1)) > 0 {
		err = engine.CheckSingle(text)
	}
	return money, err
}

func (r *reader) readMoney() {
	q := &r.q
	cost, means := game.Read(r.Request, price, parseLot), game.Read(r.Request, budget, parseMoney)
	if q.Currency = cmp.Or(cost.Currency, means.Currency); cost.Amount != nil {
		q.Price = new(big.Rat).Quo(cost.Amount, big.NewRat(cost.draws, 1))
	}
	if !cost.SameCurrency(means) {
		r.FieldError(budget, engine.Errorf("the budget is in %s, and the price is in %s", means.Currency, cost.Currency).
			WithHint("give both in one currency"))
	}
	switch {
	case means.Amount == nil:
	case q.Price == nil || q.Price.Sign() == 0:
		r.FieldError(budget, engine.Errorf("a budget needs a price above 0").WithHint("give the price of one draw with %s", engine.Field(price.Name)))
	default:
		buys := new(big.Rat).Quo(means.Amount, q.Price)
		whole := new(big.Int).Div(buys.Num(), buys.Denom())
		if whole.Cmp(big.NewInt(gacha.MaxDraws)) > 0 {
			r.FieldError(budget, engine.Errorf("the draws must be from 0 to %d, not %s", int64(gacha.MaxDraws), whole.String()))
		}
		draws := whole.Int64() - whole.Int64()%cost.draws
		if q.Box == 0 || draws < int64(q.Box) { // a box's last bundle may be short
			draws -= draws % int64(max(q.Bundle, 1))
		}
		q.Within = &draws
	}
}

// parseCopies reads one number for all the items, or one for each.
func parseCopies(text string) ([]int, error) {
	if strings.Contains(text, "完凸") {
		return nil, engine.Errorf("完凸 is a different number of copies in each game").At(input.All(text)).
			WithHint("how many does yours take, the first included? If 4凸 is the most, give 5")
	}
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
		if _, err := engine.ParseRate(term); err != nil && percent < 1 { // 0.95 may mean 95%
			return nil, err
		}
		percents = append(percents, percent)
	}
	return percents, nil
}
