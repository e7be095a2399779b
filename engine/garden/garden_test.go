package garden

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestSetReadsWhatPeopleType(t *testing.T) {
	t.Parallel()
	want := Game{Free: []int{3, 5, 9, 11}, Pay: []int64{50, 200, 1000, 6000}}
	for free, odds := range map[string]string{
		"3,5,9,11": "0.5,2,10,60", "１１、９、５、３": "０．５倍、２倍、１０倍、６０倍", "3 5 9 11 13": "0.5× 2× 10× 60×",
		"card8": "x0.5, x2, x10, x60", " Card 8 ": "[.5; 2.0; 10; 60]", "カード８": "0.5/2/10/60", "ｶｰﾄﾞ8": "×0.5×2×10×60",
		"カード⑧": "0.5,2,10,60", "カード（８）": "0.5,2,10,60", "Card No. 8": "0.5,2,10,60",
	} {
		var got Game
		if err := cmp.Or(got.Set("free", free), got.Set("odds", odds)); err != nil || !slices.Equal(got.Free, want.Free) || !slices.Equal(got.Pay, want.Pay) {
			t.Errorf("%q, %q: got %+v, %v", free, odds, got, err)
		}
	}
}

func TestSetNamesTheFault(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ key, text, want string }{
		{"free", "3,5,9", "not 3"}, {"free", "3,5,9,13", "cell 13 is the centre"}, {"free", "3,5,9,9", "cell 9 is listed twice"},
		{"free", "3,5,9,26", "26 is out of range"}, {"free", "card9", "no card 9"}, {"hit", "1-9", "9 cells are hit"},
		{"odds", "1,2,3,1,000", "4 values, not 5"}, {"odds", "1,2,3,0.001", `"0.001"`}, {"odds", "1,2,3,-4", `"-4"`}, {"odds", "", "not 0"},
	} {
		var game Game
		if err := game.Set(c.key, c.text); err == nil || !strings.Contains(err.Error(), c.want) || !reflect.DeepEqual(game, Game{}) {
			t.Errorf("%s %q: got %+v, %v", c.key, c.text, game, err)
		}
	}
}

func TestHitsNeedTheCellsThatTheScreenShows(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		free, hit string
		refused   bool
	}{{"card8", "1,8,9,18,25", true}, {"カード①", "7", true}, {"card8", "13", false}, {"3,5,9,11", "1,8,9,18,25", false}} {
		var game Game
		if err := cmp.Or(game.Set("free", c.free), game.Set("hit", c.hit)); (err != nil) != c.refused {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestDistinctLayoutsStandForEveryLayoutOnce(t *testing.T) {
	t.Parallel()
	layouts := 0
	for _, free := range DistinctLayouts() {
		layouts += len(Symmetries(free))
	}
	if layouts != 10_626 {
		t.Errorf("got %d layouts", layouts)
	}
}

func TestScore(t *testing.T) {
	t.Parallel()
	game := Game{Free: []int{3, 5, 9, 11}}
	for _, c := range []struct {
		hits              []int
		lines, multiplier int
	}{
		{[]int{1, 2, 4, 6, 7, 10, 15, 16}, 1, 1},
		{[]int{17, 21, 3, 9, 2, 6, 7, 10}, 1, 3},
		{[]int{13, 15, 23, 8, 1, 2, 6, 7}, 2, 2}, // the centre frees the cross, and 8 is hit on it
	} {
		if lines, multiplier := game.Score(c.hits); lines != c.lines || multiplier != c.multiplier {
			t.Errorf("%v: got %d lines times %d", c.hits, lines, multiplier)
		}
	}
	if got := Turned([]int{1, 7, 12, 13}, 3); !slices.Equal(got, []int{1, 14, 9, 13}) {
		t.Errorf("turned by three: %v", got)
	}
}

func FuzzSet(f *testing.F) {
	f.Add("card8", "1,7,8", "0.5,2,10,60")
	f.Add("1-4", "13", "1e4 0 0 ×１")
	f.Fuzz(func(t *testing.T, free, hit, odds string) {
		var game Game
		if cmp.Or(game.Set("free", free), game.Set("hit", hit), game.Set("odds", odds)) == nil && game.Validate() != nil {
			t.Errorf("%+v was read, and is not valid", game)
		}
	})
}
