package gacha

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// describe restates the question in one sentence, so that a wrong setting shows, and then gives the price.
func (g terms) describe() block.Paragraph {
	words := engine.Say("How many draws does it take to get %s?", g.goal())
	if rules := g.rules(); len(rules) > 0 {
		all := rules[0]
		for i, rule := range rules[1:] {
			if i+2 < len(rules) {
				all = engine.Say("%[1]s; %s", all, rule)
			} else {
				all = engine.Say("%s; and %s", all, rule)
			}
		}
		words = engine.Say("How many draws does it take to get %s, if %s?", g.goal(), all)
	}
	switch {
	case g.Price != nil && g.Bundle > 1:
		words = sheet.Sentences(words, engine.Say("%d draws cost %s.", g.Bundle, g.money(block.Float(g.Bundle))))
	case g.Price != nil:
		words = sheet.Sentences(words, engine.Say("One draw costs %s.", g.money(block.Float(1))))
	}
	return block.Paragraph(words)
}

func rate(r *big.Rat) block.Value { return block.Rate(figure.Exact(r)) }

func (g terms) goal() engine.Message {
	items := engine.Say("any %d of %d items (%s together)", g.Needed(), len(g.Rates), rate(g.Total()))
	switch {
	case len(g.Rates) == 1 && len(g.Names) == 1 && g.Names[0] != "":
		items = engine.Say("%s, at %s", g.Names[0], rate(g.Total()))
	case len(g.Rates) == 1:
		items = engine.Say("an item at %s", rate(g.Total()))
	case g.Needed() == len(g.Rates):
		items = engine.Say("all %d items (%s together)", len(g.Rates), rate(g.Total()))
	}
	switch {
	case g.CopiesEach() == 1:
		return items
	case len(g.Rates) == 1:
		return engine.Say("%d copies of %s", g.CopiesEach(), items)
	case len(g.CopiesOf) == 0:
		return engine.Say("%d copies each of %s", g.CopiesEach(), items)
	case len(g.CopiesOf) > 10:
		return engine.Say("up to %d copies each of %s", g.CopiesEach(), items)
	}
	return engine.Say("%s copies, in turn, of %s", strings.ReplaceAll(strings.Trim(fmt.Sprint(g.CopiesOf), "[]"), " ", ", "), items)
}

// rules returns a clause for each setting beyond the goal.
func (g terms) rules() (rules []engine.Message) {
	add := func(applies bool, rule engine.Message) {
		if applies {
			rules = append(rules, rule)
		}
	}
	unowned := g.Game
	unowned.Owned = nil
	add(g.Missing() < unowned.Missing(), engine.Say("what you own leaves %d to go", g.Missing()))
	if hit := cmp.Or(g.Hit, g.Total()); hit.Cmp(g.Total()) > 0 {
		add(true, engine.Say("the top rarity comes at %s", rate(hit)))
	} else {
		add(g.HasPity() || g.Guarantee, engine.Say("nothing else is of the top rarity"))
	}
	add(g.Pity > 0, engine.Say("it is sure within %s draws, counted anew each time it comes (a pity)", block.Count(g.Pity)))
	for _, stage := range g.SoftPity {
		add(true, engine.Say("its rate rises by %s a draw from draw %s", rate(stage.Rise), block.Count(stage.From)))
	}
	add(g.Guarantee, engine.Say("after one that you do not want, the next is one that you do"))
	add(g.SureDraw() > 0, engine.Say("draw %s is one that you want, if none has come by then", block.Count(g.SureBy)))
	add(g.SureDraw() < g.SureBy, engine.Say("draw %s is not sure, as you own one already", block.Count(g.SureBy)))
	add(g.Since > 0, engine.Say("your count stands at %s", block.Count(g.Since)))
	add(g.Guaranteed, engine.Say("your next is guaranteed"))
	add(g.Ceiling > 0, engine.Say("every %s draws earn a ticket for a copy of any item, whatever comes (a ceiling)", block.Count(g.Ceiling)))
	add(g.Box > 0, engine.Say("draws empty a box of %s prizes", block.Count(g.Box)))
	if g.Pack > 0 {
		add(true, engine.Say("a draw is a pack of %d different items out of %s", g.Pack, block.Count(g.Rates[0].Denom().Int64())))
	}
	add(g.Bundle > 1, engine.Say("draws are bought %s at a time", block.Count(g.Bundle)))
	if len(g.LastSlot) > 0 {
		add(true, engine.Say("the last of each bundle gives what you want at %s", rate(gacha.Game{Rates: g.LastSlot}.Total())))
	}
	return rules
}
