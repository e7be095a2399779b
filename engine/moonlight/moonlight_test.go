package moonlight

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/lottaodds/lotta/engine"
)

func pack(grid Grid) (board Board) {
	for row := range Size {
		for column, cell := range grid[row] {
			if cell != Empty {
				board.balloons |= 1 << (Size*column + row)
			}
			if cell == BombBalloon {
				board.bomb |= 1 << (Size*column + row)
			}
		}
	}
	return board
}

func TestBoardEqualsGridOnEveryMoveOfEveryGame(t *testing.T) {
	t.Parallel()
	var queue []Grid
	for _, bomb := range append(Anywhere.Cases(), NoBomb) {
		if NewBoard(bomb) != pack(NewGrid(bomb)) {
			t.Errorf("bomb %v starts differently", bomb)
		}
		queue = append(queue, NewGrid(bomb))
	}
	seen := map[Grid]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		for arrow := range Arrows + 1 {
			after, _ := queue[0].Fire(arrow)
			if got := pack(queue[0]).Fire(arrow); got != pack(after) || got.Clear() != after.Clear() {
				t.Fatalf("arrow %d on %v: %04x, want %04x", arrow, queue[0], got, pack(after))
			}
			if !seen[after] {
				seen[after], queue = true, append(queue, after)
			}
		}
	}
}

func TestPlay(t *testing.T) {
	t.Parallel()
	rules := Rules{Bomb: BombAt(3, 2), Balls: 6, Games: 1}
	game, err := Play(All.Without(5), rules, []int{12, 0, 4, 12, 12, 7})
	if err != nil {
		t.Fatal(err)
	}
	const o, x = Balloon, BombBalloon
	for ball, want := range []Step{
		{12, Marks{{true, true, true, true}}, Grid{{o, o, o, o}, {o, x, o, o}, {o, o, o, o}}, 0},
		{0, Marks{}, Grid{{o, o, o, o}, {o, x, o, o}, {o, o, o, o}}, 0},
		{4, Marks{{1: true}, {true, true, true, true}, {1: true}}, Grid{{o, 0, o, o}, {o, 0, o, o}}, 0},
		{12, Marks{{true, false, true, true}}, Grid{{o, 0, o, o}}, Only(12)},
		{12, Marks{{true, false, true, true}}, Grid{}, 0},
	} {
		if got := game.Steps[ball]; got != want {
			t.Errorf("ball %d: %v, want %v", ball+1, got, want)
		}
	}
	if !game.Clear() || len(game.Steps) != 5 {
		t.Errorf("clear %v after %d balls", game.Clear(), len(game.Steps))
	}
}

func TestPlayRefuses(t *testing.T) {
	t.Parallel()
	for want, c := range map[string]struct {
		rules Rules
		shots []int
	}{
		"ball 2 fires arrow 3, which is not in the layout":  {Rules{NoBomb, 8, 3}, []int{1, 3}},
		"ball 1 fires arrow -1, which is not in the layout": {Rules{NoBomb, 8, 3}, []int{-1}},
		"3 balls are listed, and the game has 2":            {Rules{NoBomb, 2, 3}, []int{0, 0, 0}},
		"11 balls are more than the limit of 10":            {Rules{NoBomb, 11, 3}, nil},
		"0 balls are too few":                               {Rules{NoBomb, 0, 3}, nil},
		"0 games are too few":                               {Rules{NoBomb, 8, 0}, nil},
		"101 games are more than the limit of 100":          {Rules{NoBomb, 8, 101}, nil},
		"the bomb is not on a balloon":                      {Rules{BombAt(1, 5), 8, 3}, nil},
	} {
		_, err := Play(Only(1), c.rules, c.shots)
		if refusal, ok := errors.AsType[*engine.Error](err); !ok || refusal.Cause.String() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// The exact walk rests on this: ball k fires each arrow with chance 1/(26-k).
func TestRandomShotsFireEachArrowEvenly(t *testing.T) {
	t.Parallel()
	const trials = 20_000
	random := rand.New(rand.NewPCG(1, 2))
	for _, layout := range []Layout{All, Only(3) | Only(12)} {
		var fired [engine.MaxBalls][Arrows + 1]float64
		for range trials {
			for ball, arrow := range RandomShots(random, layout, 0, engine.MaxBalls) {
				fired[ball][arrow]++
			}
		}
		for ball := range fired {
			want := trials / float64(engine.Pockets-ball)
			for _, arrow := range layout.Arrows() {
				if got := fired[ball][arrow]; math.Abs(got-want) > 4.5*math.Sqrt(want) {
					t.Errorf("%v: ball %d fired arrow %d %v times, want about %.0f", layout, ball+1, arrow, got, want)
				}
			}
		}
	}
}

func TestParseLayout(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"1-10,12": "1-10,12", "１～１０、１３": "1-10,13", "{16, 15, 5-12, 1-2}": "1,2,5-12,15,16",
		" ＡＬＬ ": "1-16", "none": "none",
		"": "", "0": "", "17": "", "1-3,3": "", "al": "",
	} {
		layout, err := ParseLayout(text)
		if (err != nil) != (want == "") || err == nil && layout.String() != want {
			t.Errorf("%q: %v, %v; want %q", text, layout, err, want)
		}
	}
}

func TestParseBomb(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"2,3": "2,3", "４、１": "4,1", "NONE": "none", "random": "random",
		"": "", "2": "", "0,1": "", "1,5": "", "1,2,3": "",
	} {
		bomb, err := ParseBomb(text)
		if (err != nil) != (want == "") || err == nil && bomb.String() != want {
			t.Errorf("%q: %v, %v; want %q", text, bomb, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1-10,12", "１～１０、１３", "all", "none", "2,3", "4-1", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		roundTrip(t, ParseLayout, text)
		roundTrip(t, ParseBomb, text)
	})
}

func roundTrip[T interface {
	comparable
	String() string
}](t *testing.T, parse func(string) (T, error), text string) {
	value, err := parse(text)
	if err != nil {
		if _, ok := errors.AsType[*engine.Error](err); !ok {
			t.Fatalf("%q: %v is not a refusal", text, err)
		}
	} else if again, err := parse(value.String()); err != nil || again != value {
		t.Fatalf("%q was read as %v, and that as %v, %v", text, value, again, err)
	}
}
