package chain

import (
	"fmt"
	"iter"
	"strings"

	"github.com/lottaodds/lotta/engine/internal/cardfile"
)

// String returns a valid card as a file that [Parse] reads back. Lines that would
// only state the standard pay or bombs are left out.
func (c Card) String() string {
	var file strings.Builder
	file.WriteString(cardfile.TitleLine(c.Title))
	for y := rows - 1; y >= 0; y-- {
		var row strings.Builder
		for x := range Columns {
			fmt.Fprintf(&row, "%-4s", strings.TrimSuffix(c.Grid[x][y].String(), "*"))
		}
		fmt.Fprintln(&file, strings.TrimSpace(row.String()))
	}
	for key, value := range c.Changes() {
		fmt.Fprintf(&file, "%s: %s\n", key, value)
	}
	return file.String()
}

// Changes yields the pay and bombs that are not the standard ones, as the keys and values of [Card.Set].
func (c Card) Changes() iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		usual := standard.settings()
		for i, s := range c.settings() {
			if s != usual[i] && !yield(s.key, s.value) {
				return
			}
		}
	}
}

type setting struct{ key, value string }

func (c *Card) settings() []setting {
	settings := []setting{
		{"odds", cardfile.Join(c.odds[:], " ")},
		{"all-clear", c.allClear.String()},
		{"bombs", c.bombs.text},
	}
	for colour := black + 1; colour < bombColours; colour++ {
		settings = append(settings, setting{bombNames[colour], c.shapes[colour].text})
	}
	return settings
}
