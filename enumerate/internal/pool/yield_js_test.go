package pool

import (
	"context"
	"errors"
	"math"
	"syscall/js"
	"testing"
)

// The work never blocks, so only a yield lets the timer fire.
func TestJavaScriptCanCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	timer := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	defer timer.Release()
	js.Global().Call("setTimeout", timer, 50)
	if err := Run(ctx, 3, math.MaxInt, func(int, int) error { return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
