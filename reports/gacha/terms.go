package gacha

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// terms are a question, as the sheets word it.
type terms struct{ enumerate.GachaQuestion }

type termsData struct {
	Rates   string   `json:"rates"`
	Names   []string `json:"names,omitempty"`
	Need    int      `json:"need"`
	Copies  int      `json:"copies"`
	Owned   []int    `json:"owned,omitempty"`
	Ceiling int64    `json:"ceiling,omitempty"`
	Price   *float64 `json:"price,omitempty"`

	CopiesOf   []int  `json:"copies_of,omitempty"`
	Hit        string `json:"hit,omitempty"`
	Pity       int    `json:"pity,omitempty"`
	SoftPity   string `json:"soft_pity,omitempty"`
	Guarantee  bool   `json:"guarantee,omitempty"`
	SureBy     int    `json:"sure_by,omitempty"`
	Since      int    `json:"since,omitempty"`
	Guaranteed bool   `json:"guaranteed,omitempty"`
	Bundle     int    `json:"bundle,omitempty"`
	LastSlot   string `json:"last_slot,omitempty"`
	Box        int    `json:"box,omitempty"`
	Pack       int    `json:"pack,omitempty"`
}

func (g terms) data() termsData {
	data := termsData{
		Rates: gacha.FormatRates(g.Rates), Names: g.Names, Need: g.Needed(), Copies: g.CopiesEach(), CopiesOf: g.CopiesOf, Owned: g.Owned,
		Ceiling: g.Ceiling, Price: g.cost(1), Pity: g.Pity, Guarantee: g.Guarantee, Since: g.Since, Guaranteed: g.Guaranteed,
		SureBy: g.SureBy, Bundle: g.Bundle, LastSlot: gacha.FormatRates(g.LastSlot), Box: g.Box, Pack: g.Pack,
	}
	if g.Hit != nil {
		data.Hit = engine.FormatRate(g.Hit)
	}
	var stages []string
	for _, stage := range g.SoftPity {
		stages = append(stages, fmt.Sprintf("%d:%s", stage.From, engine.FormatRate(stage.Rise)))
	}
	data.SoftPity = strings.Join(stages, ",")
	return data
}

// byCount returns the first message for one item, and the second for a set, as Japanese has a word for each.
func (g terms) byCount(one, set engine.Message) engine.Message {
	if len(g.Rates) == 1 {
		return one
	}
	return set
}

func (g terms) chanceName() engine.Message {
	return g.byCount(engine.Say("Chance of having it"), engine.Say("Chance of a finished set"))
}

func (g terms) finishedAlready() block.Paragraph {
	return block.Paragraph(g.byCount(engine.Say("You have it already."), engine.Say("The set is finished already.")))
}

// title gives the rates, unless they would not fit.
func (g terms) title() engine.Message {
	switch rates := gacha.FormatRates(g.Rates); {
	case len(rates) > 40:
		return engine.Say("Complete gacha: %d items", len(g.Rates))
	case len(g.Rates) == 1:
		return engine.Say("Gacha: %s", rates)
	default:
		return engine.Say("Complete gacha: %s", rates)
	}
}

// cost returns the price of draws, or nil without a price.
func (g terms) cost(draws float64) *float64 {
	if g.Price == nil {
		return nil
	}
	exact := new(big.Rat).SetFloat64(draws)
	cost, _ := exact.Mul(exact, g.Price).Float64()
	return &cost
}

// costColumn, costCell and costFigure add to a list only if there is a price.
func (g terms) costColumn(columns []engine.Message, name engine.Message) []engine.Message {
	if g.Price == nil {
		return columns
	}
	return append(columns, name)
}

func (g terms) costCell(row []block.Value, draws block.Measure) []block.Value {
	if g.Price == nil {
		return row
	}
	return append(row, g.money(draws))
}

func (g terms) costFigure(figures block.Figures, name engine.Message, draws block.Measure) block.Figures {
	if g.Price == nil {
		return figures
	}
	return append(figures, block.Figure{Name: name, Value: g.money(draws)})
}

// money shows the price of draws in its currency. Where a draw costs ten or more whole units, as
// in yen and in every game's own money, nobody counts fractions of one.
func (g terms) money(draws block.Measure) block.Value {
	amount := g.costOf(draws)
	switch {
	case g.Currency == "":
		return block.Money(amount)
	case g.Price.IsInt() && g.Price.Cmp(big.NewRat(10, 1)) >= 0:
		return block.Number(amount, 0).In(g.Currency)
	}
	return block.Money(amount).In(g.Currency)
}

func (g terms) costOf(draws block.Measure) sheet.Derived {
	low, high, sampled := draws.Interval()
	return sheet.Derived{Mean: *g.cost(draws.Value()), Low: *g.cost(low), High: *g.cost(high), Sampled: sampled}
}

func (g terms) name(item int) engine.Message {
	if len(g.Names) > 0 && g.Names[item] != "" {
		return engine.Say("%s", g.Names[item])
	}
	return engine.Say("Item %d", item+1)
}

// items lists the items, if they have names or lack different copies, and are few.
func (g terms) items() []block.Block {
	const most = 40
	if len(g.Names)+len(g.Owned)+len(g.CopiesOf) == 0 || len(g.Rates) > most {
		return nil
	}
	table := block.Table{Columns: []engine.Message{engine.Say("Item"), engine.Say("Rate per draw"), engine.Say("Copies lacking")}}
	for item, own := range g.Rates {
		table.Add(block.Words(g.name(item)), rate(own), block.Count(g.Lacks(item)))
	}
	return []block.Block{block.Heading(engine.Say("The items")), table}
}
