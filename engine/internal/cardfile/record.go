package cardfile

import (
	"errors"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// recordKeys tell of the game that was played on a card.
var recordKeys = []string{"balls", "bet", "won"}

// MedalUnits are the words that may follow a number of medals.
var MedalUnits = []string{"枚", "メダル", "medals", "medal"}

var threeNumbers = typed.Pattern(`\b\d\d?[^\pL\d./-]+\d\d?[^\pL\d./-]+\d`)

// givesDraw reports whether a line plainly gives a draw, which makes its file a record.
func givesDraw(l Line, h lineHead) bool {
	return h.key == "balls" && (h.marked || threeNumbers().MatchString(l.Folded))
}

// batchBorders blanks what players write between batches, and keeps every offset.
var batchBorders = strings.NewReplacer("/", " ", "／", "\u3000")

// Balls reads values as different pockets, in any form of [engine.ParseBalls], and returns their place.
func (l Line) Balls(values []Field) (balls []int, place engine.Place, refused *engine.Error) {
	place = l.At(values[0])
	place.End = l.At(values[len(values)-1]).End
	balls, err := engine.ParseNumbers(typed.Unchain(batchBorders.Replace(l.Typed[place.Start:place.End])), 1, engine.Pockets)
	if refused, ok := errors.AsType[*engine.Error](err); ok {
		place.Start, place.End = place.Start+refused.Place.Start, place.Start+refused.Place.End
		return nil, place, refused.At(place)
	}
	for i, ball := range balls {
		if slices.Contains(balls[:i], ball) {
			return nil, place, engine.Errorf("ball %d is drawn twice", ball).At(place).WithHint("a pocket takes one ball in a game")
		}
	}
	return balls, place, nil
}
