package enumerate_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
	"github.com/lottaodds/lotta/enumerate/study"
)

// memoryStore counts its look-ups and saves.
type memoryStore struct {
	records      map[string]enumerate.Record
	loads, saves int
}

func (s *memoryStore) Load(_ context.Context, keys [][]byte) (found []enumerate.Record) {
	s.loads++
	for _, key := range keys {
		found = append(found, s.records[string(key)])
	}
	return found
}

func (s *memoryStore) Save(_ context.Context, records []enumerate.Record) {
	s.saves++
	for _, record := range records {
		s.records[string(record.Key)] = record
	}
}

func TestSweepGoesOnWhereItStopped(t *testing.T) {
	t.Parallel()
	var games []meteor.Game
	var want []*enumerate.MeteorOdds
	for _, name := range meteor.Examples()[:4] {
		card, _ := meteor.Example(name)
		game, _ := meteor.NewGame(card, engine.Batches{2, 1})
		odds, err := enumerate.Meteor(t.Context(), game, enumerate.Options{})
		if err != nil {
			t.Fatal(err)
		}
		games, want = append(games, game), append(want, odds)
	}
	store := &memoryStore{records: map[string]enumerate.Record{}}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err := enumerate.SweepMeteor(ctx, games, enumerate.Options{Store: store, Progress: func(share float64) {
		if share > 0.5 {
			stop()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the sweep ended with %v", err)
	}

	var shares []float64
	var notes []string
	got, err := enumerate.SweepMeteor(t.Context(), games, enumerate.Options{
		Store:    store,
		Progress: func(share float64) { shares = append(shares, share) },
		Note:     func(m engine.Message) { notes = append(notes, m.String()) },
	})
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
	// Two cards are done, and the third may have a checkpoint.
	if shares[0] < 0.5 || shares[0] >= 0.75 || shares[len(shares)-1] != 1 || !slices.IsSorted(shares) {
		t.Errorf("progress went from %v to %v, in order: %t", shares[0], shares[len(shares)-1], slices.IsSorted(shares))
	}
	if !slices.Equal(notes, []string{"Resuming: the store has the results of 2 of the 4 cards."}) {
		t.Errorf("the notes are %q", notes)
	}

	store.loads = 0
	if _, err := enumerate.SweepMeteor(t.Context(), games, enumerate.Options{Store: store}); err != nil || store.loads != 1 {
		t.Errorf("a stored sweep took %d look-ups (%v)", store.loads, err)
	}
}

func TestSweepLooksUpSmallGamesTogether(t *testing.T) {
	t.Parallel()
	var games []meteor.Game
	dealing := study.Dealing{Deal: meteor.StandardDeal(), Count: 100, Seed: 1}
	if err := dealing.Run(t.Context(), enumerate.Options{}, func(dealt study.DealtCard) error {
		game, err := meteor.NewGame(dealt.Card, engine.Batches{1})
		games = append(games, game, game)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	store := &memoryStore{records: map[string]enumerate.Record{}}
	if _, err := enumerate.SweepMeteor(t.Context(), games, enumerate.Options{Store: store}); err != nil || store.loads != 1 || store.saves != 100 {
		t.Errorf("100 cards, each twice, took %d look-ups and %d saves (%v); want 1 and 100", store.loads, store.saves, err)
	}
}

func TestSweepCountsARepeatedPositionOnceWithoutAStore(t *testing.T) {
	t.Parallel()
	standard := meteortest.Example(t, "standard", engine.Batches{2, 1})
	heavy := meteortest.Example(t, "heavy", engine.Batches{2, 1})
	card := standard.Card()
	card.Pay.Odds[0] *= 2
	card.Grid.Cell(1).Number, card.Grid.Cell(2).Number = 2, 1
	games := []meteor.Game{standard, heavy, meteortest.Game(t, *card, standard.Batches()), standard, heavy}

	got, err := enumerate.SweepMeteor(t.Context(), games, enumerate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, game := range games {
		if want, _ := enumerate.Meteor(t.Context(), game, enumerate.Options{}); !reflect.DeepEqual(got[i], want) {
			t.Errorf("game %d: got %v, want %v", i, got[i].PayoutRate, want.PayoutRate)
		}
	}
	forgetful := new(forgetfulStore)
	if _, err := enumerate.SweepMeteor(t.Context(), games, enumerate.Options{Store: forgetful}); err != nil || forgetful.saves != 2 {
		t.Errorf("two positions took %d counts (%v)", forgetful.saves, err)
	}
}

// A forgetfulStore keeps nothing, but counts the results that it is given.
type forgetfulStore struct{ saves int }

func (*forgetfulStore) Load(_ context.Context, keys [][]byte) []enumerate.Record {
	return make([]enumerate.Record, len(keys))
}

func (s *forgetfulStore) Save(context.Context, []enumerate.Record) { s.saves++ }
