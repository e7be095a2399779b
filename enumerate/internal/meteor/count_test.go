package meteor

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

// oneRecord is a store for one position.
type oneRecord struct{ Record }

func (s *oneRecord) Load(context.Context, [][]byte) []Record  { return []Record{s.Record} }
func (s *oneRecord) Save(_ context.Context, records []Record) { s.Record = records[0] }

func TestStoredWorkIsUsedOnlyIfItAddsUp(t *testing.T) {
	card, _ := meteor.Example("standard")
	game, _ := meteor.NewGame(card, engine.Batches{2, 1})
	options := Options{Threads: 1, Memory: 1 << 30}
	want, err := CountOne(t.Context(), game, options)
	if err != nil {
		t.Fatal(err)
	}
	everyUnit := walk.UnitSet(slices.Repeat([]byte{0xff}, len(walk.UnitSet{})))
	const resuming = "Resuming from a checkpoint: 100% is done."
	for name, c := range map[string]struct {
		record Record
		told   []string
	}{
		"nothing":    {Record{}, nil},
		"result":     {Record{Data: encodeTally(want.tally), Finished: true}, []string{"This result comes from the store."}},
		"checkpoint": {Record{Data: encodeCheckpoint(&walk.Checkpoint{Done: everyUnit, Tally: want.tally})}, []string{resuming}},
		"short result": {
			Record{Data: encodeTally(want.tally[1:]), Finished: true},
			[]string{"a stored result is damaged, so it is computed again"},
		},
		"short checkpoint": {
			Record{Data: encodeCheckpoint(&walk.Checkpoint{Done: everyUnit, Tally: want.tally[1:]})},
			[]string{resuming, "the checkpoint does not add up, so the count starts again"},
		},
	} {
		var told []string
		hear := func(m engine.Message) { told = append(told, m.String()) }
		store := &oneRecord{c.record}
		options.Store, options.Note, options.Warn = store, hear, hear
		got, err := CountOne(t.Context(), game, options)
		if err != nil || !reflect.DeepEqual(got, want) || !slices.Equal(told, c.told) {
			t.Errorf("%s: got %v (%v) and was told %q", name, got, err, told)
		}
		if !store.Finished || !slices.Equal(decodeTally(store.Data), want.tally) {
			t.Errorf("%s: the store was left with %+v", name, store.Record)
		}
	}
}
