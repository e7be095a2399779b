package cardfile

import (
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

var thousands = typed.Pattern(`^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)

// withoutTimes takes the sign off a folded multiple that was typed as it is printed: 0.8×, ×0.8 or 0.8倍.
func withoutTimes(text string) string { return strings.TrimSuffix(strings.Trim(text, "x"), "倍") }

// Amounts returns the fields of a line of pay, which should have want values. A comma
// between digits parts two of them unless that gives too many: then it stands between
// thousands (1,000) or is a decimal comma (0,8). One that could be either is refused.
func (l Line) Amounts(fields []Field, want int) ([]Field, *engine.Error) {
	fields = slices.DeleteFunc(slices.Clone(fields), func(f Field) bool { return f.Text != "" && withoutTimes(f.Text) == "" })
	if len(fields) > 3*want { // too many, even for millions
		return fields, nil
	}
	grouped := joinAtCommas(l, fields, isGrouped)
	decimal := joinAtCommas(l, fields, func(string) bool { return true })
	switch {
	case len(fields) == want:
		// Values that have commas between them all, as in 50,100,4, are plainly a list.
		for _, f := range grouped {
			if isGrouped(f.Text) && (len(decimal) > 1 || strings.Contains(f.Text, ",0")) {
				return nil, engine.Errorf("the comma in %s could part two values, or stand between thousands", l.Quote(f)).
					At(l.At(f)).WithHint("write all %d values with spaces between them, and no commas", want)
			}
		}
	case len(grouped) == want:
		return grouped, nil
	case len(decimal) == want:
		for i, f := range decimal {
			if !isGrouped(f.Text) {
				decimal[i].Text = strings.Replace(f.Text, ",", ".", 1)
			}
		}
		return decimal, nil
	}
	return fields, nil
}

func isGrouped(text string) bool { return thousands().MatchString(withoutTimes(text)) }

// joinAtCommas joins the fields that only a comma parts, wherever isOne accepts the result.
func joinAtCommas(l Line, fields []Field, isOne func(text string) bool) (joined []Field) {
	for i, f := range fields {
		if i > 0 && f.Text != "" {
			last := &joined[len(joined)-1]
			both := l.Folded[last.start : f.start+len(f.Text)]
			if len(both) == len(last.Text)+1+len(f.Text) && both[len(last.Text)] == ',' && isOne(both) {
				last.Text = both
				continue
			}
		}
		joined = append(joined, f)
	}
	return joined
}
