package tree

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func TestSetReadsWhatPeopleType(t *testing.T) {
	t.Parallel()
	want := Game{Heaven: true, Jumps: []int{3, 2}, OddsUp: []int{2, 5}}
	for jumps, ups := range map[string]string{"3,2": "2,5", "3FUP 2FUP": "×2 ×5", "３ＦＵＰ、２ｆ up": "2倍と5倍", "3階アップ+2階UP": "x2,x5", "3F,2F": "2x 5x", "3upF 2upF": "2 5", "３ＵＰ、２アップ": "2 5"} {
		got := Game{Heaven: true}
		if err := cmp.Or(got.Set("jumps", jumps), got.Set("odds-up", ups)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q, %q: got %+v, %v", jumps, ups, got, err)
		}
	}
}

func TestSetNamesTheFault(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		heaven          bool
		key, text, want string
	}{
		{false, "jumps", "", "no jump"}, {false, "jumps", "4FUP", "floor 1 cannot have a jump of 4"},
		{false, "jumps", "2,2", "only Heaven Tree"}, {true, "jumps", "2,3", "floor 2 cannot have a jump of 3"},
		{true, "jumps", "2,2,2", "floor 3"}, {false, "odds-up", "2,2", "at most 1"}, {true, "odds-up", "6", "×6"}, {true, "odds", "1,2", "6 values"},
	} {
		game := Game{Heaven: c.heaven}
		if err := game.Set(c.key, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func FuzzSet(f *testing.F) {
	f.Add(true, "3FUP,2", "x2 x5", "0.3,0.6,1.2,2,3,5")
	f.Fuzz(func(t *testing.T, heaven bool, jumps, ups, odds string) {
		game := Game{Heaven: heaven}
		if cmp.Or(game.Set("jumps", jumps), game.Set("odds-up", ups), game.Set("odds", odds)) != nil {
			return
		}
		if end := game.Play(rand.New(rand.NewPCG(1, 1))); game.Validate() != nil || end.Floor < 1 || end.Floor > Top {
			t.Errorf("%+v was read, and ends as %+v", game, end)
		}
	})
}
