package cli

import (
	"encoding/json"
	"io"
	"reflect"
	"testing"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

func sampleRequest(t testing.TB) (job, []byte) {
	card, _ := meteor.Example("lively")
	card.Title, card.Rules.Flight, card.Pay.Odds[2] = " 盤面 #1.txt", meteor.Bounce, 125
	card.WhatIfs.Chests = card.Chests.String()
	game, _ := meteor.NewGame(card, engine.Batches{2, 2, 1})
	game, err := game.Draw(7, 3, 20)
	if err != nil {
		t.Fatal(err)
	}
	j := job{line: "sweep meteor cards", sweep: true, view: meteorsheets.View{Detail: true, Bet: 5}, entries: []entry{
		{file: "a.txt", game: game},
		{file: "b.txt", refused: word(engine.Errorf("there is no such file"))},
	}}
	data, err := json.Marshal(newApp(nil, nil, io.Discard, io.Discard).requestFor(j))
	if err != nil {
		t.Fatal(err)
	}
	return j, data
}

func TestRequestKeepsTheWholeJob(t *testing.T) {
	want, data := sampleRequest(t)
	r, ok := readRequest(data)
	if got, err := r.job(); !ok || err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%t, %v), want %+v", got, ok, err, want)
	}
}

func TestAJobNamesItsGame(t *testing.T) {
	for game, want := range map[string]bool{``: true, `"game":"meteor",`: true, `"game":"sunshine",`: false} {
		if _, ok := readRequest([]byte(`{"version":1,` + game + `"sweep":true}`)); ok != want {
			t.Errorf("with %s the job is taken up: %t, want %t", game, ok, want)
		}
	}
}

func FuzzRequest(f *testing.F) {
	_, data := sampleRequest(f)
	f.Add(data)
	f.Add([]byte(`{"version":1,"cards":[{"error":{}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, ok := readRequest(data); ok {
			if j, err := r.job(); err == nil && j.game == nil && !j.sweep && (len(j.entries) != 1 || j.entries[0].game.Card() == nil) {
				t.Errorf("%s is odds of no game", data)
			}
		}
	})
}

func FuzzShard(f *testing.F) {
	f.Add("2/8", uint8(20))
	f.Add("３／３", uint8(2))
	f.Fuzz(func(t *testing.T, text string, cards uint8) {
		if s, err := parseShard(text); err == nil {
			from, to := s.of(int(cards))
			if got, even := to-from, int(cards)/s.count; got != even && got != even+1 {
				t.Errorf("shard %v of %d cards has %d", s, cards, got)
			}
		}
	})
}
