package sheet

import (
	"encoding/json"
	"fmt"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A Series is figures for consecutive numbers, such as the chance of a win by game 1, 2 and 3.
// In JSON it is a list of objects with two keys, and a key tagged omitzero is left out if it has no figures.
type Series struct {
	NumberKey, FigureKey string
	First                int
	Figures              []enumerate.Figure
}

// IsZero reports whether there are no figures.
func (s Series) IsZero() bool { return len(s.Figures) == 0 }

// MarshalJSON writes the list.
func (s Series) MarshalJSON() ([]byte, error) {
	items := make([]json.RawMessage, len(s.Figures))
	for i, figure := range s.Figures {
		value, err := json.Marshal(figure)
		if err != nil {
			return nil, err
		}
		items[i] = fmt.Appendf(nil, "{%q:%d,%q:%s}", s.NumberKey, s.First+i, s.FigureKey, value)
	}
	return json.Marshal(items)
}

// Bars plots the chances that are not under least, with the headings of their two columns.
func (s Series) Bars(number, chance engine.Message, least float64) block.Table {
	bars := block.Table{Columns: []engine.Message{number, chance}}
	for i, figure := range s.Figures {
		if figure.Value() >= least {
			bars.AddBar(figure.Value(), block.Count(s.First+i), block.Chance(figure))
		}
	}
	return bars
}
