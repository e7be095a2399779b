package chain

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

var realBatches = engine.Batches{3, 2, 1, 1, 1}

// Meteor Bomber's plain engine tells each batch's chain and columns, from which the rules give the odds-ups and the pay.
func TestBlackBombsPlayAsMeteorBomberWithOddsUps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	odds := [Columns]meteor.Multiple{150, 60, 50, 50, 60, 150}
	var raised [Columns]int
	var wasted int
	for range 5000 {
		card, balls := NewCard(Deal(random)), engine.RandomDraw(random, engine.Balls)
		got := card.Play(realBatches, balls, random)
		game, err := meteor.NewGame(card.Meteor(), realBatches)
		if err != nil || card.Validate() != nil || len(card.Grid.Missing()) > 0 {
			t.Fatalf("a bad deal: %v\n%s", err, card)
		}
		end, _ := game.Draw(balls...)
		open := end.Outcome().Open
		want := Outcome{Won: [Columns]bool(open[:Columns]), OddsUps: got.OddsUps, Chain: end.Outcome().Chain, Clear: end.Outcome().Clear}
		want.Base = end.Card().Payout(end.Outcome())
		want.Payout = want.Base
		for x, won := range want.Won {
			if raised[x] += got.OddsUps[x]; won {
				want.Payout += odds[x] * meteor.Multiple(got.OddsUps[x])
			}
		}
		allowed, all := allowedOddsUps(game, end.Steps())
		if got != want || !slices.Contains(allowed, got.OddsUps) {
			t.Fatalf("balls %v on\n%sgot %+v, want %+v with odds-ups among %v", balls, card, got, want, allowed)
		}
		for _, n := range got.OddsUps {
			all -= n
		}
		wasted += all
	}
	if slices.Min(raised[:]) == 0 || wasted == 0 {
		t.Errorf("the columns were raised %v times, and %d odds-ups came too late", raised, wasted)
	}
}

// allowedOddsUps returns the odds-ups that count, for each choice of a middle column and an edge, and how many there are in all.
func allowedOddsUps(start meteor.Game, steps []meteor.Step) (allowed [][Columns]int, all int) {
	for choice := range 8 {
		var ups [Columns]int
		x, edge, before := 1+choice/2, choice%2*5, start
		all = 0
		for _, step := range steps {
			for n := 5; n <= step.Chain; n++ {
				if !before.Outcome().Open[x] {
					ups[x]++
				}
				x, all = edge, all+1
			}
			before = step.After
		}
		allowed = append(allowed, ups)
	}
	return allowed, all
}

func TestAnAllClearAddsFifty(t *testing.T) {
	card := parse(t, strings.Repeat(". . . . . .\n", 8)+"R X1 R X2 B G3")
	if got := card.Play(engine.Batches{3}, []int{1, 2, 3}, rand.New(rand.NewPCG(1, 2))); !got.Clear || got.Payout != 5520 {
		t.Errorf("got %+v, want 55.2 times the bet", got)
	}
}

func TestShapes(t *testing.T) {
	for text, want := range map[string]string{ // what is gone of the lowest five rows, from the top
		"cross":       "...... ..x... .xxx.. ..x... ......",
		"square":      "...... .xxx.. .xxx.. .xxx.. ......",
		"diamond":     "..x... .xxx.. xxxxx. .xxx.. ..x...",
		"row":         "...... ...... xxxxxx ...... ......",
		"column":      "..x... ..x... ..x... ..x... ..x...",
		".xx/.../...": "...... ..xx.. ..x... ...... ......",
	} {
		card := parse(t, strings.NewReplacer("X22 Y3  R ", "G   Y3  X22").Replace(grid)+"red: "+text)
		b := boardOf(&card.Grid)
		b.hit([]int{22}, func() []offset { return card.shapes[1].offsets() })
		var rows []string
		for y := 4; y >= 0; y-- {
			row := []byte("......")
			for x := range b {
				if b[x].pieces[y].gone {
					row[x] = 'x'
				}
			}
			rows = append(rows, string(row))
		}
		if got := strings.Join(rows, " "); got != want {
			t.Errorf("%s removes %s, want %s", text, got, want)
		}
	}
}

func TestColoursComeByTheirWeights(t *testing.T) {
	const bombs = 100_000
	m, random := mix{weights: [bombColours]int64{5, 0, 3, 2}}, rand.New(rand.NewPCG(1, 2))
	var shares [bombColours]float64
	for range bombs {
		shares[m.pick(random)] += 1.0 / bombs
	}
	for colour, weight := range m.weights {
		if want := float64(weight) / 10; math.Abs(shares[colour]-want) > want/40 {
			t.Errorf("%s came with the chance %v, want %v", bombNames[colour], shares[colour], want)
		}
	}
}
