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
	photoCount  = flag.Int("photos", 5, "how many pairs of drawn photographs to read; the docs' figures are for 200")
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

// A trial is two cards to photograph, of which the first teaches. The seed settles their look, the cameras and the light.
type trial struct {
	Seed    int          `json:"seed"`
	HeldOut bool         `json:"heldOut"`
	Palette []string     `json:"palette"`
	Cards   [2]drawnCard `json:"cards"`
	name    string
}

// A drawnCard has its kinds even if it is not revealed, as when a player adds them to a picture from before the bet.
type drawnCard struct {
	Cells    []drawnCell `json:"cells"`
	Chests   []int       `json:"chests"`
	Revealed bool        `json:"revealed"`
}

type drawnCell struct {
	Colour meteor.Colour `json:"colour"`
	Number uint8         `json:"number"`
	Kind   meteor.Kind   `json:"kind"`
}

// newTrial returns trial n of the tuning set or of the held-out set.
func newTrial(t *testing.T, n int, tuning bool) trial {
	seed, colours := n, tuningPalettes[n%len(tuningPalettes)]
	if !tuning {
		seed, colours = n+1_000_000, heldOutPalettes[n%len(heldOutPalettes)]
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	cards := [2]drawnCard{dealCard(t, random), dealCard(t, random)}
	return trial{seed, !tuning, strings.Fields(colours.colours), cards, fmt.Sprintf("%d-%s", seed, colours.name)}
}

func dealCard(t *testing.T, random *rand.Rand) drawnCard {
	deal := meteor.StandardDeal()
	deal.Colours = []int{3, 4, 5, 5, 5, 5}[random.IntN(6)]
	deal.Armed = big.NewRat([]int64{0, 8, 18, 24}[random.IntN(4)], 100)
	dealer, err := meteor.NewDealer(deal)
	if err != nil {
		t.Fatal(err)
	}
	card := dealer.Card(random)
	cells := make([]drawnCell, meteor.Columns*meteor.Rows)
	for i := range cells {
		cells[i] = drawnCell(card.Grid[i%meteor.Columns][meteor.Rows-1-i/meteor.Columns])
	}
	return drawnCard{cells, card.Chests.Widths(), random.IntN(3) > 0}
}

// A shot is a trial's second photograph, and what the page makes of it.
type shot struct {
	JPEG    []byte         `json:"jpeg"`
	Dragged bool           `json:"dragged"` // the corners that were found would not do
	Blur    float64        `json:"blur"`    // of the worse photograph, in cells
	Samples []photo.Sample `json:"samples"`
	Print   []struct {
		drawnCell
		Unsure bool `json:"unsure"`
	} `json:"print"` // empty if the reader gave up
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

// A tally counts readings.
type tally struct{ all, wrong, wrongMarked int }

func (s *tally) add(right, marked bool) {
	s.all++
	if !right {
		s.wrong++
		if marked {
			s.wrongMarked++
		}
	}
}

func (s tally) String() string {
	return fmt.Sprintf("%.2f%% of %d right; %d of %d wrong ones marked", 100-100*float64(s.wrong)/float64(s.all), s.all, s.wrongMarked, s.wrong)
}

// A photoScore sums up trials. The numbers of a picture that was given up on are wrong and unmarked.
type photoScore struct {
	colours, numbers, kinds                     tally
	pictures, dragged, givenUp, perfect, marks  int
	showingKinds, withKinds, withImaginaryKinds int
}

// add reports whether all of the picture was read rightly.
func (s *photoScore) add(trial trial, shot shot) bool {
	mistakes := func() int { return s.colours.wrong + s.numbers.wrong + s.kinds.wrong }
	count := func(counter *int, holds bool) {
		if holds {
			*counter++
		}
	}
	card, before, kindsBefore := trial.Cards[1], mistakes(), s.kinds.all
	for i, proposal := range photo.Read(shot.Samples) {
		want, got, marked := card.Cells[i], drawnCell{}, proposal.Unsure
		if len(shot.Print) > 0 {
			got, marked = shot.Print[i].drawnCell, marked || shot.Print[i].Unsure
		}
		count(&s.marks, marked)
		s.colours.add(proposal.Colour == want.Colour, marked)
		if got.Number != 0 {
			s.numbers.add(got.Number == want.Number, marked)
		} else if len(shot.Print) == 0 && want.Number != 0 {
			s.numbers.add(false, false)
		}
		if got.Kind != 0 {
			s.kinds.add(got.Kind == want.Kind, marked)
		}
	}
	showsKinds, hasKinds := trial.Cards[0].Revealed && card.Revealed, s.kinds.all > kindsBefore
	s.pictures++
	count(&s.dragged, shot.Dragged)
	count(&s.givenUp, len(shot.Print) == 0)
	count(&s.perfect, mistakes() == before)
	count(&s.showingKinds, showsKinds)
	count(&s.withKinds, hasKinds && showsKinds)
	count(&s.withImaginaryKinds, hasKinds && !showsKinds)
	return mistakes() == before
}

func (s *photoScore) String() string {
	return fmt.Sprintf(`%d pictures: %d wholly right, %d needed a drag, %d given up on, %.1f marks each
colours: %v
numbers: %v
kinds: %v; proposed for %d of the %d pairs that show them, and for %d others`,
		s.pictures, s.perfect, s.dragged, s.givenUp, float64(s.marks)/float64(s.pictures),
		s.colours, s.numbers, s.kinds, s.withKinds, s.showingKinds, s.withImaginaryKinds)
}

// sharpEnough is the blur, in cells, up to which a pair of photographs is also scored among the sharp ones.
const sharpEnough = 1.0 / 25

// With -artifacts, the test keeps the photographs that it misread.
func TestPhotosAreRead(t *testing.T) {
	t.Parallel()
	source := openSource(t)
	var all, sharp photoScore
	for n := range *photoCount {
		trial := newTrial(t, n, *photoTuning)
		shot := callModule[shot](source, t, "./trial.js", "run", trial)
		if shot.Blur <= sharpEnough {
			sharp.add(trial, shot)
		}
		if all.add(trial, shot) {
			continue
		}
		if err := os.WriteFile(filepath.Join(t.ArtifactDir(), trial.name+".jpg"), shot.JPEG, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Logf("all %v\nthe sharp %v", &all, &sharp)

	// The bounds catch a broken reader. They leave room for chance, of which a few pictures have much.
	for bound, holds := range map[string]bool{
		"95% of colours are right":               20*all.colours.wrong <= all.colours.all,
		"75% of numbers are right":               4*all.numbers.wrong <= all.numbers.all,
		"most wrong numbers are marked":          2*all.numbers.wrongMarked >= all.numbers.wrong,
		"some kinds are read, 80% rightly":       all.kinds.all > 0 && 5*all.kinds.wrong <= all.kinds.all,
		"at most 1 in 50 gets imaginary kinds":   50*all.withImaginaryKinds <= all.pictures,
		"at most 1 picture in 5 needs a drag":    5*all.dragged <= all.pictures,
		"at most 15 cells a picture have a mark": all.marks <= 15*all.pictures,
	} {
		if !holds {
			t.Errorf("it is not so that %s", bound)
		}
	}
}
