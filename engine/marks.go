package engine

import (
	"strings"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

func strayComma(number string) *Error {
	return Errorf("the comma in %s does not stand between thousands", typed.Excerpt(number))
}

func unclearPoint(number string) *Error {
	return Errorf("the point in %s could be a decimal point, or stand between thousands", typed.Excerpt(number))
}

// checkPoint refuses a number such as 28.800 or 1.125, whose point could stand between thousands.
func checkPoint(number string, place Place) error {
	whole, could := typed.Unpointed(number)
	switch {
	case !could:
		return nil
	case strings.Count(number, ".") > 1:
		return unclearPoint(number).At(place).WithHint("for thousands, write %s", whole)
	case strings.HasSuffix(number, "0"):
		return unclearPoint(number).At(place).WithHint("write %s or %s", whole, strings.TrimSuffix(strings.TrimRight(number, "0"), "."))
	}
	return unclearPoint(number).At(place).WithHint("write %s or %s", whole, number+"0")
}

// listLike matches a number such as 100,200 or 50,100, whose commas could as well part a list.
// A group that starts with 0, or a single first digit as in 1,500, shows that they do not.
var listLike = typed.Pattern(`^[1-9]\d{1,2}(?:[, ][1-9]\d\d)+$`)

// CheckSingle refuses a quantity such as "100,200連", where a list of values is as likely as one.
func CheckSingle(text string) error {
	number := typed.Split(typed.Fold(text)).Number
	if !listLike().MatchString(number) {
		return nil
	}
	return Errorf("%s could be one number or several", number).At(Place{Text: text, End: len(text)}).
		WithHint("write %s for one; ask for several one at a time", strings.NewReplacer(",", "", " ", "").Replace(number))
}
