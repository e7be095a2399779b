package render

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/catalogue"
)

// Error writes an error for a terminal, without a final line end:
//
//	card.txt: line 2, cell 3: there is no number 26
//	    R  P13*  R26<  B2>
//	             ^^^^
//	  the numbers are 1 to 25
func (p Pen) Error(err error) string {
	refusal, ok := errors.AsType[*engine.Error](err)
	if !ok {
		return p.words(catalogue.Word(err))
	}
	lines := []string{p.words(catalogue.Placed(refusal))}
	if strings.TrimSpace(refusal.Place.Text) != "" {
		before, fault, after := excerpt(refusal.Place)
		lines = append(lines, indent+indent+before+p.styled(alarm, fault)+after)
		if refusal.Place.End > 0 {
			lines = append(lines, indent+indent+spaces(width(before))+p.styled(alarm, strings.Repeat("^", max(width(fault), 1))))
		}
	}
	if refusal.Fix.Format != "" {
		lines = append(lines, indent+p.words(refusal.Fix))
	}
	return strings.Join(lines, "\n")
}

// excerpt returns the faulty part of a line and what stands around it, cut short
// if the line is long. It accepts any offsets.
func excerpt(place engine.Place) (before, fault, after string) {
	const context = 60 // characters
	text := strings.TrimRight(place.Text, "\r\n")
	start := runeStart(text, place.Start)
	end := max(runeStart(text, place.End), start)
	head := func(text string) string {
		if runes := []rune(oneLine(text)); len(runes) > context {
			return string(runes[:context]) + "..."
		}
		return oneLine(text)
	}
	before = oneLine(text[:start])
	if runes := []rune(before); len(runes) > context {
		before = "..." + string(runes[len(runes)-context/2:])
	}
	return before, head(text[start:end]), head(text[end:])
}

func runeStart(text string, offset int) int {
	offset = min(max(offset, 0), len(text))
	for offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]) {
		offset--
	}
	return offset
}
