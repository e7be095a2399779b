package sunshine

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestLayoutsAsTyped(t *testing.T) {
	t.Parallel()
	const want = "0121012112102121"
	for _, text := range []string{want, " ０１２１　０１２１　１２１０　２１２１\n", "0,1,2,1,0,1,2,1,1,2,1,0,2,1,2,1", "[0121-0121-1210-2121]", "0121、0121、1210、2121", "'" + want} {
		if got, err := ParseLayout(text); err != nil || got.String() != want || !got.Real() {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func TestRefillsAsTyped(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"２：８５％、３：１０％、４：５％":         StandardRefill,
		"4: 5 %; 3: 10 %; 2: 85 %": StandardRefill,
		"2=0.85 3=0.1 4=1/20 5=0":  StandardRefill,
		"3":                        "3:100%",
		"None":                     "0:100%",
		"2マス:1/3,16マス:2/3":         "2:1/3,16:2/3",
	} {
		if got, err := ParseRefill(text); err != nil || got.String() != want {
			t.Errorf("%q: %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	t.Parallel()
	layout := func(text string) error { _, err := ParseLayout(text); return err }
	refill := func(text string) error { _, err := ParseRefill(text); return err }
	for want, err := range map[string]error{
		`square 3 cannot hold "３"`: layout("01３1012112102121"),
		"16 squares, not 15":       layout("121012112102121"),
		"16 squares, not 0":        layout(""),
		"16 squares, not 17":       refill("17"),
		"add up to 95%":            refill("2:85%,3:10%"),
		"2 is given twice":         refill("2:50%,2:50%"),
		"85 is above 1":            refill("2:85,3:15"),
		"not a refill":             refill("2,3"),
		`square 2 cannot hold "3"`: Rules{Games: 3}.Validate(Layout{0, 3}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMoves(t *testing.T) {
	t.Parallel()
	board := Board{Layout: Layout{0: 1, 1: 2, 2: 1, 4: 2, 12: 1}}
	for _, pocket := range []int{1, 3, 4, 25, 22, 24} { // to squares 1, 2, 4, 12, 4 and 12
		board.Move(pocket)
	}
	if want := (Board{Layout{0: 1}, 12, 6}); board != want {
		t.Errorf("got %v, want %v", board, want)
	}
}

func TestRandomLayoutsAreReal(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for doubles := MinDoubles; doubles <= MaxDoubles; doubles++ {
		if layout := RandomLayout(random, doubles); !layout.Real() || layout.Doubles() != doubles {
			t.Errorf("%d doubles: %v", doubles, layout)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("0121 0121 1210 2121")
	f.Add(StandardRefill)
	f.Fuzz(func(t *testing.T, text string) {
		if layout, err := ParseLayout(text); err == nil {
			if again, err := ParseLayout(layout.String()); err != nil || again != layout {
				t.Errorf("%v is read back as %v, %v", layout, again, err)
			}
		}
		if refill, err := ParseRefill(text); err == nil && len(refill.Sizes()) == 0 {
			t.Errorf("%q has no size", text)
		}
	})
}
