package api

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

func check(t *testing.T, d draft) verdict {
	t.Helper()
	lines, err := ask[verdict](t, New(enumerate.Options{}), "check", d)
	if err != nil {
		t.Fatal(err)
	}
	return lines[0]
}

func TestWhatIsNotEnteredYetIsNoFault(t *testing.T) {
	t.Parallel()
	d := meteorDraft(example(t, "standard"))
	for i := 2 * meteor.Columns; i < len(d.Cells); i++ {
		d.Cells[i] = cell{Colour: blank}
	}
	d.Cells[7] = cell{Colour: meteor.Armed}
	d.Cells[8].Number, d.Cells[8].Kind = 13, meteor.Bomb
	d.Cells[9].Kind = meteor.Left
	v := check(t, d)
	if len(v.Faults) != 1 || !slices.Equal(v.Faults[0].Cells, []int{1, 8}) || !slices.Equal(v.Due, []int{7, 9}) || v.Slip != nil || v.File != "" {
		t.Errorf("got %+v", v)
	}
}

func TestWarnings(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(*draft){
		"":                                   func(d *draft) { d.Settings["blast"] = "square" },
		"Missing numbers: 13.":               func(d *draft) { d.Cells[1] = cell{Colour: meteor.Pink} },
		"Some cells are empty.":              func(d *draft) { d.Cells[0] = cell{} },
		"Some cells are unchecked.":          func(d *draft) { d.Cells[0].Unsure = true },
		"No chests are merged.":              func(d *draft) { d.Chests = []int{1, 1, 1, 1, 1, 1, 1} },
		"Pay or rules are not standard.":     func(d *draft) { d.Settings["blast"] = "cross" },
		"Part of the link or file was lost.": func(d *draft) { d.Incomplete = true },
	} {
		d := meteorDraft(example(t, "standard"))
		change(&d)
		played, _ := ask[playLine](t, testService(t), "play", position{Card: d})
		if v := check(t, d); strings.Join(v.Warnings, " ") != want || v.File == "" || !slices.Equal(played[0].Warnings, v.Warnings) {
			t.Errorf("got %q in the editor and %q in play, want %q", v.Warnings, played[0].Warnings, want)
		}
	}
}

func TestAFaultyFileLoads(t *testing.T) {
	t.Parallel()
	file := example(t, "standard").String()
	for _, c := range []struct {
		old, new, note string
		blanks         []int
		incomplete     bool
	}{
		{"R25<", "R13<", "", nil, false},
		{"R25<", "R26<", "line 2, cell 3", []int{2}, false},
		{"R25<", "", "this one has 6", []int{6}, false},
		{"chests: 2", "chests: 3", "sum to 8", nil, true},
		{"title:", "Mine\nof May 5\ntitle:", "line 2 is ignored", nil, false},
	} {
		lines, err := ask[cardLine](t, testService(t), "read", []byte(strings.Replace(file, c.old, c.new, 1)))
		got, notes := lines[0].Card, strings.Join(lines[0].Notes, " ")
		_, blanks := got.Cells.grid()
		if err != nil || !slices.Equal(blanks, c.blanks) || got.Incomplete != c.incomplete || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q for %q: %v, blanks %v, notes %q", c.new, c.old, err, blanks, notes)
		}
	}
}

// TestSlips makes one mistake in each of many dealt cards, and enters them to the end.
func TestSlips(t *testing.T) {
	t.Parallel()
	const cards = 300
	dealer, _ := meteor.NewDealer(meteor.StandardDeal())
	random := rand.New(rand.NewPCG(1, 1))
	var skips, doubles, misled int
	for range cards {
		d := meteorDraft(dealer.Card(random))
		right, at := d.Cells, random.IntN(len(d.Cells)-1)
		offered := func(typed []cell, fix string, place int) bool {
			d.Cells = typed[:len(right)]
			s := check(t, d).Slip
			return s != nil && s.Fix == fix && slices.Contains(s.Cells, place)
		}
		if offered(slices.Concat(right[:at], right[at+1:], []cell{{Colour: blank}}), "insert", at) {
			skips++
		}
		if offered(slices.Concat(right[:at+1], right[at:]), "remove", at+1) {
			doubles++
		}
		d.Cells = right
		d.Cells[at].Colour = meteor.Red + right[at].Colour%5
		if s := check(t, d).Slip; s != nil && !strings.Contains(s.Text, "colour") {
			misled++
		}
	}
	t.Logf("of %d: %d skips and %d doubles found, and %d wrong colours taken for slips", cards, skips, doubles, misled)
	// The skips that are not found leave no clash, and show only as a cell to go.
	if skips < cards*3/4 || doubles < cards*9/10 || misled > 0 {
		t.Error("that is too few found, or too many mistaken")
	}
}

func TestABadBallCostsNoOther(t *testing.T) {
	t.Parallel()
	played, err := ask[playLine](t, testService(t), "play", position{meteorDraft(example(t, "standard")), []int{1, 1, 2, 99, 3, 4, 5, 6, 7, 8, 9}})
	if want := []int{1, 2, 3, 4, 5, 6, 7, 8}; err != nil || !slices.Equal(played[0].Balls, want) {
		t.Errorf("got %v, %v; want %v", played[0].Balls, err, want)
	}
}
