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

// checkPoint looks for a point that could stand between thousands. It refuses 28.800,
// which is an odd way to write 28.8, and only warns of 1.125, which has no other.
func checkPoint(number string, place Place) (warnings []Message, err error) {
	whole, could := typed.Unpointed(number)
	switch {
	case !could:
		return nil, nil
	case strings.Count(number, ".") > 1:
		return nil, unclearPoint(number).At(place).WithHint("for thousands, write %s", whole)
	case strings.HasSuffix(number, "0"):
		return nil, unclearPoint(number).At(place).WithHint("write %s or %s", whole, strings.TrimSuffix(strings.TrimRight(number, "0"), "."))
	}
	return []Message{Say("the point in %s is read as a decimal point. For thousands, write %s", number, whole)}, nil
}
