package gacha

import (
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// terms are a game with the price of one draw, which may be nil, and its currency, which may be empty.
type terms struct {
	gacha.Game
	price    *big.Rat
	currency string
}

type termsData struct {
	Rates   string   `json:"rates"`
	Names   []string `json:"names,omitempty"`
	Need    int      `json:"need"`
	Copies  int      `json:"copies"`
	Owned   []int    `json:"owned,omitempty"`
	Ceiling int64    `json:"ceiling,omitempty"`
	Price   *float64 `json:"price,omitempty"`
}

func (g terms) data() termsData {
	return termsData{gacha.FormatRates(g.Rates), g.Names, g.Needed(), g.CopiesEach(), g.Owned, g.Ceiling, g.cost(1)}
}

// title gives the rates, unless they would not fit.
func (g terms) title() engine.Message {
	if rates := gacha.FormatRates(g.Rates); len(rates) <= 40 {
		return say("Complete gacha: %s", rates)
	}
	return say("Complete gacha: %d items", len(g.Rates))
}

// describe puts the terms into sentences.
func (g terms) describe() block.Paragraph {
	total := block.Rate(sheet.Exact(g.Total()))
	words := say("Items needed: %d of %d. The rates add up to %s.", g.Needed(), len(g.Rates), total)
	switch {
	case len(g.Rates) == 1:
		words = say("One item is needed, at a rate of %s.", total)
	case g.Needed() == len(g.Rates):
		words = say("All %d items are needed. The rates add up to %s.", len(g.Rates), total)
	}
	also := func(sentence engine.Message) { words = sheet.Sentences(words, sentence) }
	if g.CopiesEach() > 1 {
		also(say("An item counts once it is held %d times.", g.CopiesEach()))
	}
	if g.Missing() < g.Needed()*g.CopiesEach() {
		also(say("Copies still missing, given those owned: %d.", g.Missing()))
	}
	if g.Ceiling > 0 {
		also(say("The ceiling is %s: so many draws earn a ticket for one copy of any item.", block.Count(g.Ceiling)))
	}
	if g.price != nil {
		also(say("One draw costs %s.", g.money(block.Float(*g.cost(1)))))
	}
	return block.Paragraph(words)
}

// cost returns the price of draws, or nil without a price.
func (g terms) cost(draws float64) *float64 {
	if g.price == nil {
		return nil
	}
	exact := new(big.Rat).SetFloat64(draws)
	cost, _ := exact.Mul(exact, g.price).Float64()
	return &cost
}

// costColumn and costCell add to a table only if there is a price.
func (g terms) costColumn(columns []engine.Message, name engine.Message) []engine.Message {
	if g.price == nil {
		return columns
	}
	return append(columns, name)
}

func (g terms) costCell(row []block.Value, draws block.Measure) []block.Value {
	if g.price == nil {
		return row
	}
	return append(row, g.money(g.costOf(draws)))
}

// money shows an amount in its currency. Where a draw costs ten or more whole units, as
// in yen and in every game's own money, nobody counts fractions of one.
func (g terms) money(amount block.Measure) block.Value {
	switch {
	case g.currency == "":
		return block.Money(amount)
	case g.price.IsInt() && g.price.Cmp(big.NewRat(10, 1)) >= 0:
		return block.Number(amount, 0).In(g.currency)
	}
	return block.Money(amount).In(g.currency)
}

func (g terms) costOf(draws block.Measure) sheet.Derived {
	low, high, sampled := draws.Interval()
	return sheet.Derived{Mean: *g.cost(draws.Value()), Low: *g.cost(low), High: *g.cost(high), Sampled: sampled}
}

func (g terms) name(item int) engine.Message {
	if len(g.Names) > 0 && g.Names[item] != "" {
		return say("%s", g.Names[item])
	}
	return say("Item %d", item+1)
}

// items lists the items, if they have names or some are owned, and are few.
func (g terms) items() []block.Block {
	const most = 40
	if len(g.Names)+len(g.Owned) == 0 || len(g.Rates) > most {
		return nil
	}
	table := block.Table{Columns: []engine.Message{say("Item"), say("Rate per draw"), say("Copies lacking")}}
	for item, rate := range g.Rates {
		table.Add(block.Words(g.name(item)), block.Rate(sheet.Exact(rate)), block.Count(g.Lacks(item)))
	}
	return []block.Block{block.Heading(say("The items")), table}
}
