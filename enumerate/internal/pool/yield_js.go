package pool

import (
	"sync"
	"syscall/js"
	"time"
)

// timeSlice is how long work may keep the JavaScript event loop waiting.
const timeSlice = 30 * time.Millisecond

var (
	// The event loop runs only when every goroutine is blocked, so all wait for the same turn.
	turn     sync.Mutex
	lastTurn time.Time
)

// yield gives the event loop a turn if one is due. Go has no preemption here, so
// without it no message could arrive, not even one that cancels the work.
func yield() {
	turn.Lock()
	defer turn.Unlock()
	if time.Since(lastTurn) < timeSlice {
		return
	}
	// A message to ourselves, because browsers slow timers down in hidden tabs.
	delivered := make(chan struct{})
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		close(delivered)
		return nil
	})
	defer listener.Release()
	channel := js.Global().Get("MessageChannel").New()
	receiver := channel.Get("port1")
	defer receiver.Call("close")
	receiver.Set("onmessage", listener)
	channel.Get("port2").Call("postMessage", nil)
	<-delivered
	lastTurn = time.Now()
}
