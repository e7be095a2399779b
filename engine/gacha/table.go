package gacha

import (
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/textfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// MaxTableSize is the most bytes that [Notation.ReadTable] reads.
const MaxTableSize = 1 << 20

// A Table is the lines of a rate table (提供割合) that hold a rate, or seem to. None of them is left out.
type Table []Line

// A Line is one line of a table, as it was read.
type Line struct {
	Number       int // from 1; 0 for an item of a list such as 5x2.4%
	Role         Role
	Name, Rarity string
	Rate         *big.Rat      // 0 if Err is set
	Err          *engine.Error // why the line cannot be taken as it stands; it matters only if the line is wanted
	Section      Section

	tags  []string // the keys of its words
	slack float64  // how far rounding may have moved Rate
	bare  bool     // Rate has no unit of its own
}

// A Section is one list of the items. A table may have several, as for usual draws and a last slot.
type Section struct {
	Number int    // of its first line
	Title  string // if it has one
}

// A Role is what a line stands for.
type Role int

// The roles of a line.
const (
	Item       Role = iota
	Blank           // what the items leave of 100%
	Subtotal        // the sum of other lines
	RarityRate      // the rate of a whole rarity, of which the table has items
)

// opensWithName matches a table of one line, such as "SSR 3%".
var opensWithName = typed.Pattern(`^(?:[\pL★☆⭐\[【].*[\s,:(]|[\pL★☆⭐]\D+|\d\s*[★☆⭐].*)[\d.]+\S*$`)

// ReadTable reads a table with a name and a rate for each item, as it is copied from a game's page or
// saved by a spreadsheet; docs/gacha.md has the rules. It also reads a list of rates, such as 5x2.4%.
func (n Notation) ReadTable(data []byte) (Table, error) {
	if len(data) > MaxTableSize {
		return nil, engine.Errorf("a rate table may have at most %d bytes", MaxTableSize)
	}
	lines, damage := textfile.Lines(data)
	if damage != nil {
		return nil, damage
	}
	switch text := strings.TrimSpace(strings.Join(lines, "\n")); {
	case text == "":
		return nil, Game{}.Validate()
	case strings.ContainsAny(text, "\t\n"):
		if rates, err := ParseRates(text); err == nil { // n would make rates of its rows' numbers
			return tableOf(rates), nil
		}
	default:
		if rates, err := n.ParseRates(text); err == nil || !opensWithName().MatchString(typed.Plain(typed.Fold(text))) {
			return tableOf(rates), err
		}
	}
	rows, err := splitRows(lines)
	if err != nil {
		return nil, err
	}
	table := n.presumed().table(rows)
	if bare := table.where(func(l Line) bool { return l.bare }); len(bare) > 0 && n.Unit == "" {
		mixed := slices.ContainsFunc(table, func(l Line) bool { return l.isDrawn() && l.Err == nil && !l.bare })
		if mixed || !n.Scaled && (len(table) < 2 || !table.in(table[0].Section).isWhole()) {
			table = n.table(rows)
		}
	}
	switch {
	case len(table) > MaxItems:
		return nil, tooManyItems()
	case !slices.ContainsFunc(table, Line.isDrawn):
		return nil, withLayout(engine.Errorf("no line has an item with a rate above 0%%"))
	}
	_, _, err = commonDenominator(table.Rates())
	return table, err
}

func withLayout(err *engine.Error) *engine.Error {
	return err.WithHint("write a name and a rate on each line, like Knight 0.75%%")
}

// tableOf returns a table of items that have only their rates.
func tableOf(rates []*big.Rat) Table {
	table := make(Table, len(rates))
	for item, rate := range rates {
		table[item].Rate = rate
	}
	return table
}

// isDrawn reports whether a line is an item that can come. An item of a list counts even at 0%.
func (l Line) isDrawn() bool {
	return l.Role == Item && (l.Number == 0 || l.Err != nil || l.Rate.Sign() > 0)
}

// Rates returns the lines' rates.
func (t Table) Rates() (rates []*big.Rat) {
	for _, line := range t {
		rates = append(rates, line.Rate)
	}
	return rates
}

func (t Table) where(matches func(Line) bool) Table {
	return slices.DeleteFunc(slices.Clone(t), func(l Line) bool { return !matches(l) })
}

func (t Table) in(s Section) Table { return t.where(func(l Line) bool { return l.Section == s }) }
