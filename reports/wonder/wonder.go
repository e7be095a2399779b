// Package wonder ranks the Wonder Chances in the reference tables. It knows none of them: each game gives a [Section].
package wonder

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// An Entry is one layout of a Wonder Chance.
type Entry struct {
	Question      any            `json:"-"` // a struct whose keys open the entry's JSON
	Game, Variant engine.Message `json:"-"`

	// In one game, and within three. A zero Clear means that one game cannot win, and a published 0 that none was.
	Clear          enumerate.Figure `json:"clear,omitzero"`
	Win            enumerate.Figure `json:"win"`
	PublishedClear float64          `json:"published_clear,omitempty"`
	PublishedWin   float64          `json:"published_win,omitempty"`
}

// MarshalJSON writes the keys of the question, and then the figures.
func (e Entry) MarshalJSON() ([]byte, error) {
	type figures Entry // without this method
	head, headErr := json.Marshal(e.Question)
	tail, tailErr := json.Marshal(figures(e))
	return slices.Concat(bytes.TrimSuffix(head, []byte("}")), []byte(","), bytes.TrimPrefix(tail, []byte("{"))), cmp.Or(headErr, tailErr)
}

// A Section is what one game brings to the ranking.
type Section struct {
	Entries []Entry
	Blocks  []block.Block // its heading, rules and sources
}

// Ranking returns the page that puts the entries of all sections in order, the best first.
func Ranking(sections ...Section) reports.NamedPage {
	var entries []Entry
	var rules []block.Block
	for _, section := range sections {
		entries, rules = append(entries, section.Entries...), append(rules, section.Blocks...)
	}
	wins := rank(entries, func(e Entry) (enumerate.Figure, float64) { return e.Win, e.PublishedWin })
	atOnce := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Clear.Fraction() == nil })
	clears := rank(atOnce, func(e Entry) (enumerate.Figure, float64) { return e.Clear, e.PublishedClear })
	page := reports.NewPage(engine.Say("Wonder Chance ranking"), map[string][]Entry{"ranking": entries},
		block.Paragraph(engine.Say("The chance of winning each Wonder Chance within its three games, beside the figure that players have published. A rate is exact, unless brackets give its 95%% interval.")),
		wins, block.Heading(engine.Say("Winning in the first game")), clears)
	page.Add(rules...)
	return reports.NamedPage{Name: "wonder-chances", Page: page, Summary: engine.Say("The known layouts of every Wonder Chance from the best down, beside the published figures.")}
}

// rank sorts entries by one of their rates, and plots it.
func rank(entries []Entry, rates func(Entry) (own enumerate.Figure, published float64)) block.Table {
	slices.SortStableFunc(entries, func(a, b Entry) int {
		first, _ := rates(a)
		second, _ := rates(b)
		return cmp.Compare(second.Value(), first.Value())
	})
	bars := block.Table{Columns: []engine.Message{engine.Say("Wonder Chance"), engine.Say("Published"), engine.Say("Win rate")}}
	for i, e := range entries {
		own, published := rates(e)
		rate := block.Percent(own, 3)
		if own.Fraction() == nil {
			rate = block.Percent(own, 1)
		}
		bars.AddBar(own.Value(), block.Value{Shown: engine.Say("%d. %s", i+1, e.Game), Aside: e.Variant}, sheet.Published(published), rate)
	}
	return bars
}
