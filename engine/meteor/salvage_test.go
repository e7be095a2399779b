package meteor

import (
	"strings"
	"testing"
)

func TestSalvage(t *testing.T) {
	whole, _ := Example("standard")
	for _, c := range []struct {
		name, old, new  string
		unread, skipped int
	}{
		{"a broken rule", "R25<", "P13<", 0, 0},
		{"an unreadable cell", "R25<", "Q", 1, 0},
		{"a short row", "R25<", "", 1, 0},
		{"a long row", "R25<", "R25< R25<", 1, 0},
		{"a missing row", "R    P13*", "# R    P13*", Columns, 0},
		{"a row too many", "chests", "R P R P R P R\nchests", 0, 1},
		{"a bad value", "chests", "odds: 1 2\nchests", 0, 1},
		{"a newer format", "chests", "format: 2\nchests", Columns * Rows, 0},
		{"no text", "chests", "\x00", Columns * Rows, 0},
	} {
		card, marks, skipped := Salvage([]byte(strings.Replace(whole.String(), c.old, c.new, 1)))
		unread := 0
		for x := range marks {
			for y, marked := range marks[x] {
				if marked != (card.Grid[x][y] == Cell{}) {
					t.Errorf("%s: column %d, row %d is %v, and unread is %v", c.name, x, y, card.Grid[x][y], marked)
				}
				if marked {
					unread++
				}
			}
		}
		if unread != c.unread || skipped != c.skipped {
			t.Errorf("%s: %d cells unread and %d lines skipped, want %d and %d", c.name, unread, skipped, c.unread, c.skipped)
		}
	}
}

func FuzzSalvage(f *testing.F) {
	whole, _ := Example("standard")
	f.Add([]byte(whole.String()))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, unread, skipped := Salvage(data)
		if want, _, err := Parse(data); err == nil && (got.String() != want.String() || unread != Marks{} || skipped > 0) {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	})
}
