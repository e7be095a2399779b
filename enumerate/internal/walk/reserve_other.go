//go:build !linux

package walk

import (
	"runtime/debug"

	"github.com/lottaodds/lotta/enumerate/internal/kernel"
)

// reserve returns room for states, and a function that gives it back at once, to
// be called when nothing refers to the states any more.
func reserve(n int) (states []kernel.State, release func()) {
	if n < 16*mergerSize {
		return make([]kernel.State, n), func() {}
	}
	return make([]kernel.State, n), debug.FreeOSMemory
}
