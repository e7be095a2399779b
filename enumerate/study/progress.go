package study

import "sync"

// progressMeter reports the start of some units of work, and returns a function
// that any goroutine may call at the end of each.
func progressMeter(progress func(float64), units int) func() {
	if progress == nil {
		return func() {}
	}
	progress(0)
	var lock sync.Mutex
	done := 0
	return func() {
		lock.Lock()
		defer lock.Unlock()
		done++
		progress(float64(done) / float64(units))
	}
}
