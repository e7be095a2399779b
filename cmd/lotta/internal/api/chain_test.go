package api

import (
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/chain"
)

func chainFile(t *testing.T) string {
	t.Helper()
	card, err := chain.Example("lively")
	if err != nil {
		t.Fatal(err)
	}
	return card.String()
}

func readDraft(t *testing.T, file string) draft {
	t.Helper()
	lines, err := ask[cardLine](t, testService(t), "read", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return lines[0].Card
}

func TestAChainFileSurvivesTheEditor(t *testing.T) {
	t.Parallel()
	for more, warnings := range map[string]int{"": 0, "odds: 1 2 3 4 5 6\nall-clear: 9\nbombs: 4 3 2 1\nred: row\nblue: x.x\nrainbow: square\n": 1} {
		file := chainFile(t) + more
		if v := check(t, readDraft(t, file)); v.File != file || len(v.Warnings) != warnings {
			t.Errorf("got %+v, want\n%s", v, file)
		}
	}
}

func TestAFaultyChainFileLoadsAsOne(t *testing.T) {
	t.Parallel()
	d := readDraft(t, strings.NewReplacer("Y3 ", "Y33", "G12", "X12", "R18", "X18").Replace(chainFile(t))+"bombs: 1 1 0 0")
	if _, blanks := d.Cells.grid(); d.Cells.shape() != &chainShape || !slices.Equal(blanks, []int{7}) {
		t.Fatalf("%d cells, with the blanks %v", len(d.Cells), blanks)
	}
	faults := check(t, d).Faults
	if len(faults) != 2 || !slices.Equal(faults[0].Cells, []int{38}) || !strings.Contains(faults[0].Text, "at most 2 bombs") || faults[1].Field != "bombs" {
		t.Errorf("got %+v", faults)
	}
}

func TestColouredBombsAreOnlySampled(t *testing.T) {
	t.Parallel()
	d := readDraft(t, chainFile(t)+"bombs: 1 1 0 0\nred: row")
	lines, err := ask[oddsLine](t, testService(t), "odds", position{Card: d})
	if err != nil || len(lines) != 1 || lines[0].Stage != "sampled" || !strings.Contains(lines[0].Report, "red bombs: whole row") {
		t.Errorf("got %+v, %v", lines, err)
	}
	if _, err := ask[playLine](t, testService(t), "play", position{Card: d}); !refuses(err) {
		t.Errorf("play gives %v", err)
	}
}
