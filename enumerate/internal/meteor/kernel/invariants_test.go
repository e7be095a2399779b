//go:build invariants

package kernel

import (
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

func TestOverflowPanics(t *testing.T) {
	for name, overflow := range map[string]func(){
		"the cascade":           func() { (&cascade{n: queueSize}).push(&meteor.Board{}, 0, 0, 0) },
		"the last ball's queue": func() { new(lastQueue).put(lastQueueSize, 0, 0, 0, 0) },
		"vector code":           func() { checkLength(queueSize+1, queueSize) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it went unnoticed")
				}
			}()
			overflow()
		})
	}
}
