package kernel

// wrap returns i as an index into a queue of length size, a power of two. The
// compiler can see that the result is in range, and so leaves its own check out.
// Queues are made too long to overflow, and the invariants build tag checks that.
func wrap[I int | uint | uint32](i I, size uint) uint {
	if invariants && uint(i) >= size {
		panic("kernel: a queue has overflowed")
	}
	return uint(i) % size
}

// checkLength is for queues that vector code fills, which checks nothing itself.
func checkLength(n, size int) {
	if invariants && n > size {
		panic("kernel: a queue has overflowed")
	}
}
