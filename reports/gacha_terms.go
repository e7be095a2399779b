package reports

import (
	"math/big"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// gachaTerms are a game with the price of one draw, which may be nil.
type gachaTerms struct {
	gacha.Game
	price *big.Rat
}

type gachaTermsData struct {
	Rates   string   `json:"rates"`
	Names   []string `json:"names,omitempty"`
	Need    int      `json:"need"`
	Copies  int      `json:"copies"`
	Owned   []int    `json:"owned,omitempty"`
	Ceiling int64    `json:"ceiling,omitempty"`
	Price   *float64 `json:"price,omitempty"`
}

func (g gachaTerms) data() gachaTermsData {
	return gachaTermsData{gacha.FormatRates(g.Rates), g.Names, g.Needed(), g.CopiesEach(), g.Owned, g.Ceiling, g.cost(1)}
}

// title gives the rates, unless they would not fit.
func (g gachaTerms) title() engine.Message {
	if rates := gacha.FormatRates(g.Rates); len(rates) <= 40 {
		return say("Complete gacha: %s", rates)
	}
	return say("Complete gacha: %d items", len(g.Rates))
}

// describe puts the terms into sentences.
func (g gachaTerms) describe() block.Paragraph {
	words := say("Items needed: %d of %d. The rates add up to %s.", g.Needed(), len(g.Rates), block.Rate(ratio{g.Total()}))
	also := func(sentence engine.Message) { words = say("%[1]s %[2]s", words, sentence) }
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
		also(say("One draw costs %s.", block.Money(block.Float(*g.cost(1)))))
	}
	return block.Paragraph(words)
}

// cost returns the price of so many draws, or nil without a price.
func (g gachaTerms) cost(draws float64) *float64 {
	if g.price == nil {
		return nil
	}
	exact := new(big.Rat).SetFloat64(draws)
	cost, _ := exact.Mul(exact, g.price).Float64()
	return &cost
}

// costColumn and costCell add to a table only if there is a price.
func (g gachaTerms) costColumn(columns []engine.Message, name engine.Message) []engine.Message {
	if g.price == nil {
		return columns
	}
	return append(columns, name)
}

func (g gachaTerms) costCell(row []block.Value, draws block.Measure) []block.Value {
	if g.price == nil {
		return row
	}
	return append(row, block.Money(g.costOf(draws)))
}

func (g gachaTerms) costOf(draws block.Measure) measure {
	low, high, sampled := draws.Interval()
	return measure{*g.cost(draws.Value()), *g.cost(low), *g.cost(high), sampled}
}

func (g gachaTerms) name(item int) engine.Message {
	if len(g.Names) > 0 && g.Names[item] != "" {
		return say("%s", g.Names[item])
	}
	return say("Item %d", item+1)
}

// items lists the items, if they have names or some are owned, and are few.
func (g gachaTerms) items() []block.Block {
	const most = 40
	if len(g.Names)+len(g.Owned) == 0 || len(g.Rates) > most {
		return nil
	}
	table := block.Table{Columns: []engine.Message{say("Item"), say("Rate per draw"), say("Copies lacking")}}
	for item, rate := range g.Rates {
		table.Add(block.Words(g.name(item)), block.Rate(ratio{rate}), block.Count(g.Lacks(item)))
	}
	return []block.Block{block.Heading(say("The items")), table}
}
