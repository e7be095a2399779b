package enumerate

import (
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

// Only a change of the rules, or of what a tally holds, may move a signature.
func TestSignatureOfEveryKernel(t *testing.T) {
	runs, err := Bench(t.Context(), meteortest.Example(t, "standard", engine.Batches{2, 1, 1, 1}), Options{})
	if err != nil || len(runs) != len(kernel.Backends()) {
		t.Fatalf("got %v (%v)", runs, err)
	}
	for _, run := range runs {
		t.Log("kernel", run.Name)
		if want := "f81bca9aaf334554"; run.Signature != want {
			t.Errorf("%s signs %s, want %s", run.Name, run.Signature, want)
		}
	}
}

// This is the one that lotta bench prints.
func TestSignatureOfTheRealGame(t *testing.T) {
	if testing.Short() {
		t.Skip("counts a whole card")
	}
	position, _ := meteortest.Example(t, "standard", nil).Position()
	tallies, err := Options{}.tallies(t.Context(), []meteor.Position{position})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := signature(tallies[0]), "8f2fa51f9613d1df"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
