package gacha

import (
	"strings"

	"github.com/lottaodds/lotta/engine/internal/typed"
)

var (
	// A gap is a comma or a space between digits.
	gap = typed.Pattern(`\d[, ]\d`)
	// endsTerm matches what stands before a number that completes its term: 1/, 100分の or 2%x.
	endsTerm = typed.Pattern(`(?:[/÷]|in|of|の|に|が|[%./ト][\d\s]*[x*])\s*$`)
	// beginsTerm matches what follows a number that starts a rate or counts one: %, /6 or x0.1%.
	beginsTerm  = typed.Pattern(`^(?:\.\d+)?\s*(?:[%/パハ]|分の|in|\pL*\s*[x*]\s*\d*[.%/e])`)
	percentNext = typed.Pattern(`^\s*(?:[%パハ]|per)`)
	nothingNext = typed.Pattern(`^(?:\s*$|[;+]|,?\s+[^\s/x*i]|,$)`)
	exponent    = typed.Pattern(`\de[-+]?$`)
	thousands   = typed.Pattern(`^[1-9]\d{0,2}(?:_\d{3})*$`)
)

// joinNumbers returns a folded list of rates with _ for each comma or space that is
// within a number, and not between two terms. That is a mark between thousands, as
// in 1/1,000, or a decimal comma, as in 0,7%, which the rate's reader then refuses by name.
func joinNumbers(list string) string {
	const context = 2 * typed.MaxDigits // bytes
	joined := []byte(list)
	for at := 1; at+1 < len(list); at++ {
		if gap().MatchString(list[at-1:at+2]) && withinNumber(string(joined[max(at-context, 0):at]), list[at], list[at+1:min(at+context, len(list))]) {
			joined[at] = '_'
		}
	}
	return string(joined)
}

// withinNumber judges a mark by the texts on its two sides.
func withinNumber(before string, mark byte, after string) bool {
	head, tail := strings.TrimRight(before, "0123456789._"), strings.TrimLeft(after, "0123456789")
	left, right := before[len(head):], after[:len(after)-len(tail)]
	complete, padded := endsTerm().MatchString(head), len(right) > 1 && right[0] == '0'
	switch {
	case exponent().MatchString(head):
		return false
	case len(right) == 3 && thousands().MatchString(left):
		return padded || !complete && mark == ',' || !beginsTerm().MatchString(tail) // 1/2,100x0.1% is two terms
	case mark != ',' || strings.Contains(left, ".") || right == "0":
		return false
	case padded:
		return true
	case complete:
		return right != "1" && nothingNext().MatchString(tail)
	case left == "0" && strings.HasPrefix(tail, ","):
		return true
	}
	return percentNext().MatchString(tail) || nothingNext().MatchString(tail) && left+right != "11"
}
