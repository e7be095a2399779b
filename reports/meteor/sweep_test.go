package meteor

import (
	"errors"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/render"
)

func TestASweepsJSONIsLaidOutLikeAnyOther(t *testing.T) {
	card, err := meteor.Example("lively")
	if err != nil {
		t.Fatal(err)
	}
	game, err := meteor.NewGame(card, engine.Batches{2})
	if err != nil {
		t.Fatal(err)
	}
	odds, err := enumerate.Meteor(t.Context(), game, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	rows := []Row{{File: `a"},{.txt`, Odds: odds}, {File: "b", Err: errors.New("bad")}, {File: "c", Odds: odds}}
	for n := range len(rows) + 1 {
		page := Sweep(rows[:n], View{})
		whole, err := page.MarshalJSON()
		var out strings.Builder
		err = errors.Join(err, page.Write(&out, reports.Style{Format: reports.JSON}))
		if got, want := out.String(), render.JSON(whole); err != nil || got != want {
			t.Errorf("%d rows give\n%s\nwant\n%s(%v)", n, got, want, err)
		}
	}
}
