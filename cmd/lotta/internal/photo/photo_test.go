package photo

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

type palette map[meteor.Colour]Sample

var (
	bright = palette{
		meteor.Red: {213, 56, 47}, meteor.Pink: {249, 174, 208}, meteor.Yellow: {248, 214, 82},
		meteor.Green: {98, 200, 132}, meteor.Blue: {42, 107, 216}, meteor.Armed: {57, 64, 78},
	}
	// Its pink is darker than the other's red.
	deep = palette{
		meteor.Red: {140, 20, 24}, meteor.Pink: {180, 64, 130}, meteor.Yellow: {180, 140, 24},
		meteor.Green: {24, 110, 56}, meteor.Blue: {32, 60, 150}, meteor.Armed: {24, 24, 28},
	}
)

// The cells of a Meteor Bomber board, which most tests use.
const cells = meteor.Columns * meteor.Rows

var wide = newBoard(meteor.Columns)

// deal returns the colours of a board with this many colours of block, and this chance of a number being armed.
func deal(t testing.TB, seed uint64, colours int, armed string) (board [cells]meteor.Colour) {
	rules := meteor.StandardDeal()
	rules.Colours = colours
	if err := rules.Set("armed", armed); err != nil {
		t.Fatal(err)
	}
	dealer, err := meteor.NewDealer(rules)
	if err != nil {
		t.Fatal(err)
	}
	grid := dealer.Card(rand.New(rand.NewPCG(seed, 0))).Grid
	for i := range board {
		board[i] = grid[i%meteor.Columns][meteor.Rows-1-i/meteor.Columns].Colour
	}
	return board
}

// A lamp returns how colour c looks in column x and row y.
type lamp func(c rgb, x, y float64) rgb

func even(c rgb, _, _ float64) rgb { return c }

func (p palette) show(board [cells]meteor.Colour, lit lamp) []Sample {
	samples := make([]Sample, cells)
	for i, colour := range board {
		c := lit(linear(p[colour]), float64(i%meteor.Columns), float64(i/meteor.Columns)).encoded().scaled(255)
		samples[i] = Sample{uint8(min(c.r, 255)), uint8(min(c.g, 255)), uint8(min(c.b, 255))}
	}
	return samples
}

func split(proposals []Proposal) (board [cells]meteor.Colour, unsure []int) {
	for i, proposal := range proposals {
		board[i] = proposal.Colour
		if proposal.Unsure {
			unsure = append(unsure, i)
		}
	}
	return board, unsure
}

func TestCleanBoardsAreReadWithNoMarks(t *testing.T) {
	for colours := minColours; colours <= maxColours; colours++ {
		for seed, armed := range []string{"0%", "4%", "20%", "60%"} {
			want := deal(t, uint64(seed), colours, armed)
			for _, p := range []palette{bright, deep} {
				if got, unsure := split(Read(p.show(want, even))); got != want || unsure != nil {
					t.Errorf("%d colours, %s armed: got %v, unsure of %v; want %v", colours, armed, got, unsure, want)
				}
			}
		}
	}
}

func TestASixColumnBoardIsRead(t *testing.T) {
	board := deal(t, 1, 5, "4%")
	var samples []Sample
	var want []Proposal
	for i, sample := range bright.show(board, func(c rgb, x, y float64) rgb { return c.scaled(1 - (x+y)/30) }) {
		if i%meteor.Columns < 6 {
			samples, want = append(samples, sample), append(want, Proposal{Colour: board[i]})
		}
	}
	if got := Read(samples); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUnevenLightIsSeenThrough(t *testing.T) {
	for name, lit := range map[string]lamp{
		"shade": func(c rgb, x, y float64) rgb { return c.scaled(1 - (x+y)/20) },
		"cast":  func(c rgb, _, _ float64) rgb { return c.times(rgb{1, 0.75, 0.5}) },
		"glare": func(c rgb, x, y float64) rgb {
			return c.scaled(0.6).plus(grey(0.4 * math.Exp(-((x-2)*(x-2)+(y-3)*(y-3))/6)))
		},
	} {
		want := deal(t, 1, 5, "20%")
		if got, _ := split(Read(bright.show(want, lit))); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestNeighboursSettleADoubt(t *testing.T) {
	want := deal(t, 2, 5, "0%")
	other := map[meteor.Colour]meteor.Colour{meteor.Red: meteor.Pink, meteor.Pink: meteor.Red}
	tried := map[meteor.Colour]bool{}
	for i, colour := range want {
		if !slices.ContainsFunc(wide[i].neighbours, func(j int) bool { return want[j] == other[colour] }) {
			continue
		}
		tried[colour] = true
		samples := deep.show(want, even)
		samples[i] = Sample{160, 45, 90} // between red and pink
		if got, _ := split(Read(samples)); got != want {
			t.Errorf("cell %d: got %v, want %v", i, got, want)
		}
	}
	if len(tried) != len(other) {
		t.Fatal("the board has no red beside a pink")
	}
}

func TestAStrangeCellIsMarked(t *testing.T) {
	const strange = 31
	samples := deep.show(deal(t, 3, 5, "8%"), even)
	samples[strange] = Sample{0, 255, 255}
	if _, unsure := split(Read(samples)); !slices.Contains(unsure, strange) {
		t.Errorf("unsure of %v, want %d among them", unsure, strange)
	}
}

func TestAWallIsAllMarked(t *testing.T) {
	for _, paint := range []Sample{{0, 0, 0}, {128, 128, 128}, {255, 255, 255}, {200, 180, 140}, {0, 0, 255}} {
		if _, unsure := split(Read(slices.Repeat([]Sample{paint}, cells))); len(unsure) != cells {
			t.Errorf("a wall of %v: unsure of only %v", paint, unsure)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte{0})
	f.Add([]byte{255, 255, 255, 0, 0, 0})
	f.Add([]byte("neither a board nor a wall"))
	var board []byte
	for _, sample := range bright.show(deal(f, 4, 5, "20%"), even) {
		board = append(board, sample[:]...)
	}
	f.Add(board)
	f.Fuzz(func(t *testing.T, data []byte) {
		samples, seen := make([]Sample, cells), make([]rgb, cells)
		for i := 0; i < 3*cells && len(data) > 0; i++ {
			samples[i/3][i%3] = data[i%len(data)]
			seen[i/3] = linear(samples[i/3])
		}
		for _, m := range wide.search(seen, seen, nil) {
			if math.IsNaN(m.cost) || math.IsInf(m.cost, 0) {
				t.Fatalf("a model costs %v", m.cost)
			}
		}
		proposals := Read(samples)
		if !slices.Equal(Read(samples), proposals) {
			t.Error("a second reading differs")
		}
		for i, p := range proposals {
			if p.Colour < meteor.Red || p.Colour > meteor.Armed {
				t.Errorf("cell %d has colour %d", i, p.Colour)
			}
			matches := slices.ContainsFunc(wide[i].neighbours, func(j int) bool { return proposals[j].Colour == p.Colour })
			if matches && p.Colour != meteor.Armed && !p.Unsure {
				t.Errorf("cell %d matches a neighbour, and is not marked", i)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	samples := bright.show(deal(b, 5, 5, "20%"), func(c rgb, x, y float64) rgb { return c.scaled(1 - (x+y)/20) })
	for b.Loop() {
		Read(samples)
	}
}
