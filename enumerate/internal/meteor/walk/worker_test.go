package walk

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/meteortest"
)

func TestWorkersEqualThreads(t *testing.T) {
	workers := []Worker{new(Server), new(Server), new(Server)} // kept from one position to the next
	for seed := range 20 {
		left := []engine.Batches{{2, 1, 1}, {1, 1, 1, 1}, {4, 1}, {2, 2}, {3, 1, 1}}[seed%5]
		position, _ := meteortest.RandomGame(t, seed, left).Position()
		if !slices.Equal(count(t, position, Options{Workers: workers[:1+seed%3]}), count(t, position, Options{})) {
			t.Errorf("seed %d: the tallies differ", seed)
		}
	}
}

func TestWorkersPlayParts(t *testing.T) {
	position, _ := meteortest.Example(t, "lively", engine.Batches{4, 1}, 7).Position()
	base, ledger := firstLayer(kernel.Start(&position)), newLedger(Options{})
	base.spread(base.balance())
	if err := newWalker(kernel.Backends()[0], &position, 1).delegate(t.Context(), base, ledger, []Worker{new(Server)}); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(ledger.total.tally(), count(t, position, Options{})) {
		t.Error("a state shared among tasks gives another tally")
	}
}

type workerFunc func(ctx context.Context, task []byte) ([]byte, error)

func (f workerFunc) Play(ctx context.Context, task []byte) ([]byte, error) { return f(ctx, task) }

func TestDamageOnTheWayIsAnError(t *testing.T) {
	position, server := examplePosition(t, "standard", engine.Batches{2, 1, 1}), new(Server)
	for name, worker := range map[string]workerFunc{
		"short task": func(ctx context.Context, task []byte) ([]byte, error) { return server.Play(ctx, task[wordSize:]) },
		"no result":  func(context.Context, []byte) ([]byte, error) { return nil, nil },
		"echo":       func(_ context.Context, task []byte) ([]byte, error) { return task, nil },
	} {
		if _, err := Count(t.Context(), position, Options{Workers: []Worker{worker}}); !errors.Is(err, errDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestCancelledTaskLeavesNothingBehind(t *testing.T) {
	position, server := examplePosition(t, "standard", engine.Batches{2, 1, 1}), new(Server)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	twice := workerFunc(func(ctx context.Context, task []byte) ([]byte, error) {
		if _, err := server.Play(cancelled, task); !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled task gave %v", err)
		}
		return server.Play(ctx, task)
	})
	if !slices.Equal(count(t, position, Options{Workers: []Worker{twice}}), count(t, position, Options{})) {
		t.Error("the tallies differ")
	}
}
