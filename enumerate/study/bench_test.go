package study

import (
	"os"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	solver "github.com/lottaodds/lotta/enumerate/internal/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// Only a change of the rules, or of what a tally holds, may move a signature.
func TestSignatureOfEveryKernel(t *testing.T) {
	t.Parallel()
	runs, err := Bench(t.Context(), meteortest.Example(t, "standard", engine.Batches{2, 1, 1, 1}), enumerate.Options{})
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
	t.Parallel()
	if os.Getenv("CI") == "" {
		t.Skip("counts a whole card; set CI=true")
	}
	position, _ := meteortest.Example(t, "standard", nil).Position()
	tally, err := walk.Count(t.Context(), position, walk.Options{Threads: pool.Threads(0), Memory: enumerate.DefaultMemory})
	if got, want := solver.Signature(tally), "8f2fa51f9613d1df"; err != nil || got != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}
