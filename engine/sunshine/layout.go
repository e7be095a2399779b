// Package sunshine holds the rules of the Sunshine Wonder Chance: a piece goes
// round a loop of squares, and collects the animas on those where it lands.
//
// docs/wonder-chances.md says what is known and what is assumed.
package sunshine

import (
	"math/rand/v2"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// Squares is the length of the loop.
const Squares = 16

// A real board has an empty start square and 18 animas, on 4 to 9 doubles, or squares of two, and some of one.
const (
	MinDoubles = 4
	MaxDoubles = 9

	RealAnimas = 18
)

// A Layout holds the animas on each square, 0, 1 or 2, from the start square onwards.
type Layout [Squares]uint8

// separators may stand anywhere between the digits of a folded layout.
const separators = " \t,.-/|・→>;[](){}「」\"'"

// ParseLayout reads 16 digits, such as "0121012112102121" or "０１２１ ０１２１ １２１０ ２１２１".
func ParseLayout(text string) (Layout, error) {
	var layout Layout
	read, squares := typed.Read(text), 0
	if strings.Contains(read.Folded, "e+") {
		return Layout{}, engine.Errorf("a spreadsheet has made the layout a number, and lost some of its digits").
			At(engine.Place{Text: text, End: len(text)}).WithHint("type it again in groups of four, like 0121 0121 1210 2121")
	}
	for i, r := range read.Folded {
		if strings.ContainsRune(separators, r) {
			continue
		}
		if r < '0' || r > '2' {
			start, end := read.Span(i, i+len(string(r)))
			return Layout{}, badSquare(squares, text[start:end]).At(engine.Place{Text: text, Start: start, End: end})
		}
		if squares < Squares {
			layout[squares] = uint8(r - '0')
		}
		squares++
	}
	if squares != Squares {
		refusal := engine.Errorf("the loop has %d squares, not %d", Squares, squares).At(engine.Place{Text: text, End: len(text)})
		if squares == Squares-1 {
			return Layout{}, refusal.WithHint("begin with the start square, whose 0 a spreadsheet may have dropped")
		}
		return Layout{}, refusal.WithHint("give the animas on each, from the start square, like 0121012112102121")
	}
	return layout, nil
}

func badSquare(index int, holds string) *engine.Error {
	return engine.Errorf("square %d cannot hold %q", index+1, typed.Excerpt(holds)).WithHint("a square holds 0, 1 or 2 animas")
}

// RandomLayout shuffles a real board. doubles must be from [MinDoubles] to [MaxDoubles].
func RandomLayout(random *rand.Rand, doubles int) (layout Layout) {
	rest := layout[1:]
	for i := range RealAnimas - doubles {
		if rest[i] = 1; i < doubles {
			rest[i] = 2
		}
	}
	random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	return layout
}

// String returns the layout as 16 digits.
func (l Layout) String() string {
	for i := range l {
		l[i] += '0'
	}
	return string(l[:])
}

// Grouped returns the digits in groups of four, which are easier to read, and which a spreadsheet takes for text.
func (l Layout) Grouped() string {
	digits := l.String()
	return strings.Join([]string{digits[:4], digits[4:8], digits[8:12], digits[12:]}, " ")
}

// Animas returns the number of animas on the board.
func (l Layout) Animas() (animas int) {
	for _, n := range l {
		animas += int(n)
	}
	return animas
}

// Doubles returns the number of squares with two animas.
func (l Layout) Doubles() int { return strings.Count(l.String(), "2") }

// Real reports whether a machine could show the layout, as far as is known. Any other is a what-if.
func (l Layout) Real() bool {
	return l[0] == 0 && l.Animas() == RealAnimas && l.Doubles() >= MinDoubles
}
