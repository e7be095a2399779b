package enumerate

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
)

// wantNear fails unless a figure is sampled, and no further from the truth than its interval is wide.
func wantNear(t *testing.T, name string, got Figure, want float64) {
	t.Helper()
	if low, high, sampled := got.Interval(); !sampled || math.Abs(got.Value()-want) > high-low {
		t.Errorf("%s: %g (%g to %g), want %g", name, got.Value(), low, high, want)
	}
}

func TestTrialsOutOfRangeAreRefused(t *testing.T) {
	for _, trials := range []int64{-1, 0, MaxTrials + 1} {
		_, err := Simulate(t.Context(), StardustQuestion{stardust.Card{Open: 1, Games: 1}}, Sampling{Trials: trials}, Options{})
		if _, ok := errors.AsType[*engine.Error](err); !ok {
			t.Errorf("%d trials: %v", trials, err)
		}
	}
}

// oneRecord is a store for one position.
type oneRecord struct{ Record }

func (s *oneRecord) Load(context.Context, [][]byte) []Record  { return []Record{s.Record} }
func (s *oneRecord) Save(_ context.Context, records []Record) { s.Record = records[0] }
