package gacha

import (
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/reports"
)

// A form has no standard error, so its request has no Warn.
func TestAFormsWarningOpensItsReport(t *testing.T) {
	r := &game.Request{Given: map[string][]string{"rates": {"0.75"}}, Place: func(f *game.Field) string { return f.Name }}
	result, err := Game.Odds.Run(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := result.Page.Write(&page, reports.Style{Format: reports.Fragment}); err != nil {
		t.Fatal(err)
	}
	if want := "</h1>\n<p>Warning: 0.75 has no % sign, so it is read as 75%."; !strings.Contains(page.String(), want) {
		t.Errorf("no %q in\n%s", want, &page)
	}
}
