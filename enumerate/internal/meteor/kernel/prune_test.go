package kernel

import (
	"maps"
	"math/bits"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

// eachCase gives check a random game's position and the states one ball on, for every backend.
func eachCase(t *testing.T, check func(f *Field, states []State, pockets int)) {
	t.Helper()
	for seed := range 60 {
		position, _ := meteortest.RandomGame(t, seed, engine.Batches{1, 1}).Position()
		for _, backend := range Backends() {
			f := NewField(backend, &position)
			states := unpruned(f, []State{Start(&position)}, Batch{position.Pockets, 1, position.Landed})
			check(f, states, position.Pockets-1)
			if t.Failed() {
				t.Fatalf("seed %d on %s", seed, backend.Name)
			}
		}
	}
}

// unpruned plays each number on the board by itself, through the whole cascade.
func unpruned(f *Field, states []State, batch Batch) (after []State) {
	m := NewMover(f, batch, func(some []State) { after = append(after, some...) })
	m.PlayPart(states, Whole)
	m.Flush()
	return after
}

func TestTwinsAreOneMove(t *testing.T) {
	sum := func(states []State) map[State]uint64 {
		ways := map[State]uint64{}
		for _, s := range states {
			ways[State{Board: s.Board, Score: s.Score}] += s.Ways
		}
		return ways
	}
	paired := false
	eachCase(t, func(f *Field, states []State, pockets int) {
		var got []State
		batch := Batch{Pockets: pockets, Size: 1}
		m := NewMover(f, batch, func(some []State) { got = append(got, some...) })
		m.Play(states)
		m.Flush()
		if !maps.Equal(sum(got), sum(unpruned(f, states, batch))) {
			t.Error("the states differ from those of the unpruned moves")
		}
		paired = paired || bits.OnesCount64(m.blasts.stack[0][0]) > 1
	})
	if !paired {
		t.Error("no case had twins")
	}
}

func TestLastBallSkipsNothingThatMatters(t *testing.T) {
	eachCase(t, func(f *Field, states []State, pockets int) {
		got, want := map[Score]uint64{}, map[Score]uint64{}
		NewLastBall(f, pockets, func(endings []Ending) {
			for _, e := range endings {
				got[e.Score] += e.Ways
			}
		}).Play(states)
		for _, s := range unpruned(f, states, Batch{Pockets: pockets, Size: 1}) {
			want[f.End(&s).Score] += s.Ways
		}
		maps.DeleteFunc(got, func(_ Score, ways uint64) bool { return ways == 0 })
		if !maps.Equal(got, want) {
			t.Errorf("got  %v\nwant %v", got, want)
		}
	})
}

// matchesWithout returns the blocks that match once some cells are gone and the rest has fallen.
func matchesWithout(b meteor.Board, gone uint64) uint64 {
	left := (b.A | b.B | b.C) &^ gone
	return matches(fallen(left, b.A&left), fallen(left, b.B&left), fallen(left, b.C&left))
}

func TestOnlyTriggersMakeMatches(t *testing.T) {
	eachCase(t, func(_ *Field, states []State, _ int) {
		for _, s := range states {
			for cells := (s.A | s.B | s.C) &^ triggers(s.A, s.B, s.C); cells != 0; cells &= cells - 1 {
				if matchesWithout(s.Board, cells&-cells) != 0 {
					t.Errorf("cell %d of %x makes a match", bits.TrailingZeros64(cells), s.Board)
				}
			}
		}
	})
}

func TestOnlyFallingBlocksMakeMatches(t *testing.T) {
	eachCase(t, func(f *Field, states []State, _ int) {
		for _, s := range states {
			for armed := s.B & s.C; armed != 0; armed &= armed - 1 {
				gone := f.reach.fire(&s.Board, armed&-armed)
				if floating((s.A|s.B|s.C)&^gone)&^(s.B&s.C) == 0 && matchesWithout(s.Board, gone) != 0 {
					t.Errorf("cell %d of %x makes a match", bits.TrailingZeros64(armed), s.Board)
				}
			}
		}
	})
}

// Hashes collide too seldom for whole walks to be sure of meeting this. The turns outlast the window's ages.
func TestWindowLooksPastEqualHashes(t *testing.T) {
	colliding := portable
	colliding.stamp = func(_ *window, r *boards, n int) { clear(r.hash[:n]) }
	w, r, from := new(window), new(boards), &origins{{ways: 1}}
	w.reset()
	for turn := range 300 {
		n := 1 + turn%200
		for i := range n {
			r.tag[i] = tagOf(Score(i%3), 0, 0, 1)
		}
		w.add(&colliding, r, n, from)
		var got [3]int
		w.empty(func(states []State) {
			for _, s := range states {
				got[s.Score] += int(s.Ways)
			}
		})
		if want := [3]int{(n + 2) / 3, (n + 1) / 3, n / 3}; got != want {
			t.Fatalf("turn %d: the ways are %v, want %v", turn, got, want)
		}
	}
}
