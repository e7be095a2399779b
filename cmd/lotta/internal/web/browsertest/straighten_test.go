package browsertest

import (
	"slices"
	"testing"
)

func TestStraighten(t *testing.T) {
	t.Parallel()
	source := openSource(t)
	type (
		corners [4][2]float64
		pixel   [4]int // the x and y that it came from, 0, and its opacity
		request struct {
			Corners corners `json:"corners"`
			Side    int     `json:"side"`
		}
		result struct {
			Convex bool    `json:"convex"`
			Pixels []pixel `json:"pixels"`
		}
	)
	// at returns the fraction of the picture at the centre of pixel n.
	at := func(n float64) float64 { return (n + 0.5) / 256 }
	square := corners{{at(0), at(0)}, {at(200), at(0)}, {at(200), at(200)}, {at(0), at(200)}}
	for _, c := range []struct {
		name string
		request
		want result
	}{
		{"a square", request{square, 2}, result{true, []pixel{{50, 50, 0, 255}, {150, 50, 0, 255}, {50, 150, 0, 255}, {150, 150, 0, 255}}}},
		{"on its side", request{corners{square[1], square[2], square[3], square[0]}, 2}, result{true, []pixel{{150, 50, 0, 255}, {150, 150, 0, 255}, {50, 50, 0, 255}, {50, 150, 0, 255}}}},
		{"the middle is where the diagonals cross", request{corners{{at(50), at(0)}, {at(150), at(0)}, square[2], square[3]}, 1}, result{true, []pixel{{100, 67, 0, 255}}}},
		{"off the picture", request{corners{{1, 0}, {2, 0}, {2, 1}, {1, 1}}, 1}, result{true, []pixel{{}}}},
		{"crossed", request{corners{square[0], square[1], square[3], square[2]}, 1}, result{false, []pixel{{}}}},
		{"a point", request{corners{}, 1}, result{false, []pixel{{}}}},
	} {
		got := callModule[result](source, t, "./checks.js", "straightenRamp", c.request)
		if got.Convex != c.want.Convex || !slices.Equal(got.Pixels, c.want.Pixels) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}

	for size, want := range map[[2]int][2]int{{3000, 4000}: {1080, 1440}, {390, 720}: {390, 720}, {5000, 1}: {1440, 1}} {
		if got := callModule[[2]int](source, t, "./checks.js", "shrunkSize", size); got != want {
			t.Errorf("%v shrinks to %v, want %v", size, got, want)
		}
	}
}
