package storage

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

type inMemory map[string][]byte

func (m inMemory) Get(_ context.Context, name string) []byte        { return m[name] }
func (m inMemory) Put(_ context.Context, name string, value []byte) { m[name] = value }
func (m inMemory) Delete(_ context.Context, name string)            { delete(m, name) }

var key = []byte{1, 0xab}

func load(t *testing.T, database Database) enumerate.Record {
	return Store{database}.Load(t.Context(), [][]byte{key})[0]
}

// The sample is what the first release with a static site wrote. It must always open.
func TestFormat1(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/format-1.json")
	var sample inMemory
	if err := cmp.Or(err, json.Unmarshal(data, &sample)); err != nil {
		t.Fatal(err)
	}
	card, _ := meteor.Example("heavy")
	game, _ := meteor.NewGame(card, engine.Batches{2})
	var notes []string
	hear := func(m engine.Message) { notes = append(notes, m.String()) }
	stored, err := enumerate.Meteor(t.Context(), game, enumerate.Options{Store: Store{sample}, Note: hear, Warn: hear})
	fresh, _ := enumerate.Meteor(t.Context(), game, enumerate.Options{})
	if err != nil || !reflect.DeepEqual(stored, fresh) || !slices.Equal(notes, []string{"This result comes from the store."}) {
		t.Errorf("%v, with the notes %q", err, notes)
	}
}

func TestAResultTakesThePlaceOfItsCheckpoint(t *testing.T) {
	t.Parallel()
	database := inMemory{}
	checkpoint, result := enumerate.Record{Key: key, Data: []byte("some")}, enumerate.Record{Key: key, Data: []byte("all"), Finished: true}
	for i, step := range []struct{ save, want enumerate.Record }{{checkpoint, checkpoint}, {result, result}, {checkpoint, result}} {
		Store{database}.Save(t.Context(), []enumerate.Record{step.save})
		if got := load(t, database); !reflect.DeepEqual(got, step.want) || i < 2 && len(database) != 1 {
			t.Errorf("step %d: got %+v of %d, want %+v", i, got, len(database), step.want)
		}
	}
}

func TestDamageIsNeverLoaded(t *testing.T) {
	t.Parallel()
	database := inMemory{}
	Store{database}.Save(t.Context(), []enumerate.Record{{Key: key, Data: []byte("a result"), Finished: true}})
	sound := database["r01ab"]
	for i := range sound {
		flipped := slices.Clone(sound)
		flipped[i] ^= 1
		for _, damaged := range []inMemory{{"r01ab": flipped}, {"r01ab": sound[:i]}, {"c01ab": sound}} {
			if got := load(t, damaged); got.Data != nil || got.Finished {
				t.Errorf("%q gives %+v", damaged, got)
			}
		}
	}
	if load(t, database).Data == nil {
		t.Error("the sound record is not loaded")
	}
}

type hanging struct{ inMemory }

func (hanging) Get(ctx context.Context, _ string) []byte {
	<-ctx.Done()
	return nil
}

func TestADatabaseThatHangsIsGivenUp(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		if start := time.Now(); load(t, hanging{}).Data != nil || time.Since(start) != patience {
			t.Errorf("it took %v on a false clock", time.Since(start))
		}
	})
}
