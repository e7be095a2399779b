//go:build !js

package pool

// yield has nothing to do where goroutines are preempted.
func yield() {}
