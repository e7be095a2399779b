package walk

import (
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/lottaodds/lotta/enumerate/internal/kernel"
)

// reserve returns room for states, and a function that gives it back at once. Huge
// pages spare a layer most of its page faults, and Go's heap does not ask for them.
func reserve(n int) (states []kernel.State, release func()) {
	if n > mergerSize {
		size := n * int(unsafe.Sizeof(kernel.State{}))
		if memory, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON); err == nil {
			_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // only advice
			return unsafe.Slice((*kernel.State)(unsafe.Pointer(&memory[0])), n), func() { _ = unix.Munmap(memory) }
		}
	}
	return make([]kernel.State, n), func() {}
}
