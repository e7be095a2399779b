package job

import (
	"reflect"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

func TestAJobComesBackWhole(t *testing.T) {
	t.Parallel()
	question := game.Question{Fields: game.CardFields(engine.Batches{2, 1}, []int{7, 3}), View: map[string]string{"bet": "5"}, Text: "R1*", Title: " 盤面 #1"}
	want := Job{Version: version, Game: "any", Sweep: true, Memory: 1 << 30, Rows: []Row{
		NewRow(game.Row{Name: "a.txt", Warnings: []engine.Message{engine.Say("working")}}, question),
		NewRow(game.Row{Name: "b.txt", Err: engine.Errorf("there is no such file")}, question),
	}}
	got, ok := Decode(want.Encode())
	if !ok || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v (%t), want %+v", got, ok, want)
	}
	if said := reports.Japanese.Say(engine.Say("%s", got.Rows[1].In(reports.Japanese).Err)); said != "ファイルが見つかりません" {
		t.Errorf("the error reads %q", said)
	}
	got.Rows[0].File, got.Rows[0].Question.View = "renamed.txt", nil
	same := got.ID()
	if got.Rows[0].Question.Fields["drawn"] = "7"; same != want.ID() || got.ID() == same {
		t.Error("the ID must go by the work, and not by names or views")
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"version":1,"cards":[{"error":{}}]}`))
	f.Add([]byte(`{"version":1,"game":"chain","layouts":{"layouts":[{}]}}`))
	f.Add([]byte(`{"version":2,"rows":[{"question":{},"warnings":[null]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		j, ok := Decode(data)
		if ok && !j.Sweep && j.Rows[0].Question == nil {
			t.Errorf("%s is odds without a question", data)
		}
		for i := 0; ok && i < len(j.Rows); i++ {
			if row := j.Rows[i].In(reports.English); row.Err == nil && row.Ask() == nil {
				t.Errorf("%s has a row without a request", data)
			}
		}
	})
}
