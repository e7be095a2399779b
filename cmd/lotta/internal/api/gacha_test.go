package api

import (
	"testing"
)

func TestPicksOfATableBecomeFields(t *testing.T) {
	t.Parallel()
	const table = "SSR 3%\n\"Al, the Brave\"\t1%\nBo\t1%\nCy\t1% → 2%\nR\nDi\t97%"
	for want, picks := range map[[3]string][]int{
		{"2x1%", "Bo,Al the Brave", "3%"}: {2, 1, 0, 3, -1, 99}, // the last four cannot be picked
		{"97%", "Di", "?"}:                {4},
		{"", "", "?"}:                     nil,
	} {
		lines, err := ask[tableLine](t, testService(t), "table", pastedTable{Text: table, Picks: picks})
		if err != nil {
			t.Fatal(err)
		}
		if got := [3]string{lines[0].Rates, lines[0].Names, lines[0].Hit}; got != want {
			t.Errorf("%v gives %q, want %q", picks, got, want)
		}
	}
}
