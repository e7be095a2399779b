package browsertest

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lottaodds/lotta/cmd/lotta/internal/photo"
	"github.com/lottaodds/lotta/engine/meteor"
)

var (
	photoCount  = flag.Int("photos", 16, "how many drawn photographs to read; the docs' figures are for 200")
	photoTuning = flag.Bool("tuning", false, "read the photographs that are for tuning, not those held out")
)

// A palette lists red, pink, yellow, green, blue and armed.
type palette struct{ name, colours string }

var tuningPalettes = []palette{
	{"page", "#d5382f #f9aed0 #f8d652 #62c884 #2a6bd8 #39404e"},
	{"vivid", "#f01818 #ff50c8 #ffe000 #10c828 #1858ff #202024"},
	{"close", "#e83848 #f86888 #f0c030 #58b848 #3890e0 #303038"},
	{"pastel", "#f07068 #f8b0d0 #f8e890 #98dca0 #88b8f0 #484450"},
	{"deep", "#a81820 #c84890 #c89818 #187838 #203c9c #1c1c20"},
}

// heldOutPalettes are never used for tuning. Keep it so, or the figures mean nothing.
var heldOutPalettes = []palette{
	{"candy", "#ff3b30 #ff8ad0 #ffcc00 #4cd964 #30b0f8 #2c2c3a"},
	{"rose", "#d82838 #f05890 #f8b820 #28a868 #4060d8 #28221e"},
	{"salmon", "#e04828 #f89090 #e8d840 #80c030 #2880c0 #343a3a"},
	{"neon", "#ff2050 #e858f0 #f0f830 #30e890 #28a0ff #181830"},
	{"dusty", "#b85048 #d890a8 #d0b868 #689868 #5878a8 #303030"},
}

// A trial is a board to photograph. The seed settles its look, the camera and the light.
type trial struct {
	Seed    int         `json:"seed"`
	Cells   []drawnCell `json:"cells"`
	Palette []string    `json:"palette"`
	name    string
}

type drawnCell struct {
	Colour meteor.Colour `json:"colour"`
	Number uint8         `json:"number"`
	Kind   meteor.Kind   `json:"kind"`
}

// newTrial returns trial n of the tuning set or of the held-out set. Three in four of
// those held out have a held-out palette.
func newTrial(t *testing.T, n int, tuning bool) trial {
	seed, colours := n, tuningPalettes[n%len(tuningPalettes)]
	if !tuning {
		seed += 1_000_000
		if n%4 != 0 {
			colours = heldOutPalettes[n%len(heldOutPalettes)]
		}
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	deal := meteor.StandardDeal()
	deal.Colours = []int{3, 4, 5, 5, 5, 5}[random.IntN(6)]
	deal.Armed = big.NewRat([]int64{0, 8, 18, 24}[random.IntN(4)], 100)
	dealer, err := meteor.NewDealer(deal)
	if err != nil {
		t.Fatal(err)
	}
	grid := dealer.Card(random).Grid
	cells := make([]drawnCell, meteor.Columns*meteor.Rows)
	for i := range cells {
		cells[i] = drawnCell(grid[i%meteor.Columns][meteor.Rows-1-i/meteor.Columns])
	}
	return trial{seed, cells, strings.Fields(colours.colours), fmt.Sprintf("%d-%s", seed, colours.name)}
}

// A shot is a trial's photograph, and what the page makes of it.
type shot struct {
	JPEG    []byte         `json:"jpeg"`
	Samples []photo.Sample `json:"samples"`
}

// openSource returns a tab that can import the modules in page and testdata.
func openSource(t *testing.T) context.Context {
	source, closeTab := chromedp.NewContext(sharedBrowser(t))
	t.Cleanup(closeTab)
	site := httptest.NewServer(http.FileServer(http.Dir("..")))
	t.Cleanup(site.Close)
	if err := chromedp.Do(source, chromedp.Navigate(site.URL+"/browsertest/testdata/photo/")); err != nil {
		t.Fatal(err)
	}
	return source
}

// callModule returns what function, exported by the module at path, makes of argument.
func callModule[Result, Argument any](source context.Context, t *testing.T, path, function string, argument Argument) Result {
	t.Helper()
	encoded, err := json.Marshal(argument)
	if err != nil {
		t.Fatal(err)
	}
	call := fmt.Sprintf("import(%q).then((module) => module.%s(%s))", path, function, encoded)
	result, err := chromedp.Run(source, chromedp.Evaluate[Result](call, chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// A photoScore counts cells. A cell is right only if its colour has the right name.
type photoScore struct{ wrong, marked, wrongMarked int }

func (s *photoScore) add(want []drawnCell, got []photo.Proposal) {
	for i, proposal := range got {
		if proposal.Unsure {
			s.marked++
		}
		if proposal.Colour != want[i].Colour {
			s.wrong++
			if proposal.Unsure {
				s.wrongMarked++
			}
		}
	}
}

// With -artifacts, the test keeps the photographs that it misread.
func TestPhotosAreRead(t *testing.T) {
	t.Parallel()
	source := openSource(t)
	var total photoScore
	perfect := 0
	for n := range *photoCount {
		trial := newTrial(t, n, *photoTuning)
		shot := callModule[shot](source, t, "./trial.js", "run", trial)
		proposals := photo.Read(shot.Samples)
		var score photoScore
		score.add(trial.Cells, proposals)
		total.add(trial.Cells, proposals)
		if score.wrong == 0 {
			perfect++
			continue
		}
		t.Logf("%s: %+v", trial.name, score)
		if err := os.WriteFile(filepath.Join(t.ArtifactDir(), trial.name+".jpg"), shot.JPEG, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	right := 100 - 100*float64(total.wrong)/float64(*photoCount*meteor.Columns*meteor.Rows)
	marks := float64(total.marked) / float64(*photoCount)
	t.Logf("%.2f%% of cells right; %d of %d wrong ones marked; %.2f marks a picture; %d of %d pictures wholly right",
		right, total.wrongMarked, total.wrong, marks, perfect, *photoCount)
	least := 98.0
	if *photoCount < 200 {
		least = 96 // among so few, one picture that another machine's font spoils would cost too much
	}
	if right < least {
		t.Errorf("under %v%% of cells are right", least)
	}
	if total.wrong > 0 && 2*total.wrongMarked <= total.wrong {
		t.Error("no more than half of the wrong cells are marked")
	}
	if marks > 4 {
		t.Error("over 4 cells a picture are marked")
	}
}
