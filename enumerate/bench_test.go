package enumerate

import (
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteortest"
)

// Only a change of the rules, or of what a tally holds, may move a signature.
func TestSignatureIsPinned(t *testing.T) {
	batches, want := engine.Batches{3, 2, 1, 1, 1}, "8f2fa51f9613d1df"
	if testing.Short() {
		batches, want = engine.Batches{2, 1, 1, 1}, "f81bca9aaf334554"
	}
	runs, err := Bench(t.Context(), meteortest.Example(t, "standard", batches), Options{})
	if err != nil || len(runs) != len(kernel.Backends()) {
		t.Fatalf("got %v (%v)", runs, err)
	}
	for _, run := range runs {
		t.Log("kernel", run.Name)
		if run.Signature != want {
			t.Errorf("%s signs %s, want %s", run.Name, run.Signature, want)
		}
	}
}
