package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/stardust"
)

// No command line can make a check disagree, so this one is spoilt after the fact.
func TestACheckThatDisagreesIsPrintedAndFails(t *testing.T) {
	check, err := enumerate.CheckStardust(t.Context(), stardust.Card{Open: 2, Games: 3}, enumerate.Sampling{Trials: 10}, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	check.Comparisons[1].PValue = check.Threshold() / 2
	var out strings.Builder
	err = newApp([]string{"--lang", "en"}, nil, &out, io.Discard).printResult(game.Checked(sheets.Check, check, nil))
	if exitStatus(err) != exitFailed || !strings.Contains(out.String(), "DISAGREE, in 1 of 5") {
		t.Errorf("%v after\n%s", err, &out)
	}
}
