package memo_test

import (
	"strings"
	"testing"

	"github.com/lottaodds/lotta/memo"
)

func TestACacheKeepsResultsWithinItsSize(t *testing.T) {
	t.Parallel()
	cache := new(memo.Cache)
	save(t, cache, "a", "result", true)
	save(t, cache, "a", "checkpoint", false)
	expectRecord(t, cache, "a", "result", true)

	save(t, cache, "b", strings.Repeat("x", 9<<20), true)
	save(t, cache, "c", "result", true)
	expectRecord(t, cache, "a", "", false)
	expectRecord(t, cache, "c", "result", true)
}
