package moonlight

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// The size of the game.
const (
	Size    = 4  // rows, and columns
	Arrows  = 16 // numbered from 1, clockwise from the bottom left
	Layouts = 1 << Arrows
)

// A Layout is a set of arrows: arrow n is bit n-1.
type Layout uint16

// All is the layout that has every arrow.
const All Layout = 1<<Arrows - 1

// missingArrows matches the players' name for a layout by the arrows that it lacks.
var missingArrows = typed.Pattern(`[がの]?\s*(?:空き?|あき|抜け|抜き|欠け|なし|無し|以外|missing)\s*$`)

// ParseLayout reads a list of arrows such as "1-10,12", a list of those that are
// missing such as "3,4,13,14空き", or "all" (全埋め) or "none". It refuses an arrow
// that is listed twice, as that is most likely a slip. One spelling may follow another
// in brackets, as in 全埋め(1~16), if they agree.
func ParseLayout(text string) (Layout, error) {
	layout, err := parseSpelling(text)
	if both := glossed().FindStringSubmatch(foldWord(text)); err != nil && both != nil {
		first, firstErr := parseSpelling(both[1])
		second, secondErr := parseSpelling(both[2])
		switch {
		case firstErr != nil || secondErr != nil:
		case first != second:
			return 0, engine.Errorf("this gives two layouts, %s and %s", first.Words(), second.Words()).At(wholeText(text)).WithHint("keep the one that you mean")
		default:
			return first, nil
		}
	}
	return layout, err
}

var glossed = typed.Pattern(`^([^()]+)\(([^()]+)\)$`)

// MayListMissing reports whether text is a bare list of arrows that is as short as the lists of missing ones by
// which players name layouts. No machine is known to lack more than six.
func MayListMissing(text string) bool {
	layout, err := parseArrows(text)
	return err == nil && layout.Count() <= 6
}

func parseSpelling(text string) (Layout, error) {
	switch foldWord(text) {
	case "all", "full", "全部", "すべて", "全て", "全埋め", "全埋まり", "全部埋め", "フル", "空きなし", "空き無し":
		return All, nil
	case "none", "なし", "無し", "全空き":
		return 0, nil
	}
	list := typed.Read(text)
	if at := missingArrows().FindStringIndex(list.Folded); at != nil {
		end, _ := list.Span(at[0], at[0])
		missing, err := parseArrows(text[:end])
		if err != nil {
			return 0, err
		}
		return All &^ missing, nil
	}
	return parseArrows(text)
}

// No arrow has decimals, so 3.4.13 is a list.
var dotsAsCommas = strings.NewReplacer(".", ",", "．", "，")

func parseArrows(text string) (Layout, error) {
	arrows, err := engine.ParseNumbers(dotsAsCommas.Replace(text), 1, Arrows)
	if err != nil {
		return 0, err
	}
	if len(arrows) == 0 {
		return 0, engine.Errorf("no arrow is listed").WithHint("write a list like 1-10,12, or all or none")
	}
	var layout Layout
	for _, arrow := range arrows {
		if layout.Has(arrow) {
			return 0, engine.Errorf("arrow %d is listed twice", arrow).At(wholeText(text))
		}
		layout = layout.With(arrow)
	}
	return layout, nil
}

func foldWord(text string) string { return strings.TrimSpace(typed.Fold(text)) }

func wholeText(text string) engine.Place { return engine.Place{Text: text, End: len(text)} }

// Only returns the layout of one arrow, which is empty if there is no such arrow.
func Only(arrow int) Layout {
	if arrow < 1 || arrow > Arrows {
		return 0
	}
	return 1 << (arrow - 1)
}

// Has reports whether an arrow is present.
func (l Layout) Has(arrow int) bool { return l&Only(arrow) != 0 }

// With returns the layout with an arrow present.
func (l Layout) With(arrow int) Layout { return l | Only(arrow) }

// Without returns the layout with an arrow absent.
func (l Layout) Without(arrow int) Layout { return l &^ Only(arrow) }

// Count returns the number of arrows present.
func (l Layout) Count() int { return bits.OnesCount16(uint16(l)) }

// Arrows returns the arrows present, in ascending order.
func (l Layout) Arrows() []int {
	arrows := make([]int, 0, l.Count())
	for arrow := 1; arrow <= Arrows; arrow++ {
		if l.Has(arrow) {
			arrows = append(arrows, arrow)
		}
	}
	return arrows
}

// Words returns [Layout.String] as a message, as "none" needs translating.
func (l Layout) Words() engine.Message {
	if l == 0 {
		return engine.Say("none")
	}
	return engine.Say("%s", l.String())
}

// String returns the layout in the form 1,2,5-12, or "none".
func (l Layout) String() string {
	var runs []string
	for first := 1; first <= Arrows; first++ {
		if !l.Has(first) {
			continue
		}
		last := first
		for l.Has(last + 1) {
			last++
		}
		if last-first < 2 {
			runs = append(runs, strconv.Itoa(first))
			continue
		}
		runs = append(runs, fmt.Sprintf("%d-%d", first, last))
		first = last
	}
	if runs == nil {
		return "none"
	}
	return strings.Join(runs, ",")
}
