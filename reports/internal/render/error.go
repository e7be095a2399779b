package render

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/lottaodds/lotta/engine"
)

// Error writes an error for a terminal, without a final line end:
//
//	card.txt: line 2, cell 3: there is no number 26
//	    R  P13*  R26<  B2>
//	             ^^^^
//	  the numbers are 1 to 25
func (p Pen) Error(err error) string {
	const prefix = len("lotta: ") // which the caller may put before the first line
	refusal, ok := errors.AsType[*engine.Error](err)
	if !ok {
		refusal = &engine.Error{Cause: wordError(err)}
	}
	lines := []string{strings.Join(terminal.wrap(p.words(placed(refusal)), p.columns()-prefix), "\n"+indent)}
	if strings.TrimSpace(refusal.Place.Text) != "" {
		before, fault, after := excerpt(refusal.Place, p.columns()-2*len(indent))
		lines = append(lines, indent+indent+before+p.styled(alarm, fault)+after)
		if refusal.Place.End > 0 {
			lines = append(lines, indent+indent+spaces(width(before))+p.styled(alarm, strings.Repeat("^", max(width(fault), 1))))
		}
	}
	if refusal.Hint.Format != "" {
		lines = append(lines, indent+p.Wrap(p.words(refusal.Hint), len(indent)))
	}
	return strings.Join(lines, "\n")
}

// excerpt returns the faulty part of a line and what stands around it, cut short
// to fit some columns. It accepts any offsets.
func excerpt(place engine.Place, columns int) (before, fault, after string) {
	const dots = "..."
	text := strings.TrimRight(place.Text, "\r\n")
	start := runeStart(text, place.Start)
	end := max(runeStart(text, place.End), start)
	before, fault, after = oneLine(text[:start]), oneLine(text[start:end]), oneLine(text[end:])
	if width(before+fault+after) < columns {
		return before, fault, after
	}
	if over := width(before) - columns/3; over > len(dots) {
		_, kept := terminal.cut(before, over)
		before = dots + kept
	}
	shown := terminal.clip(fault+after, dots, columns-width(before))
	if !strings.HasPrefix(shown, fault) {
		fault = strings.TrimSuffix(shown, dots)
	}
	return before, fault, shown[len(fault):]
}

func runeStart(text string, offset int) int {
	offset = min(max(offset, 0), len(text))
	for offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset--
	}
	return offset
}
