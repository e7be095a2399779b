//go:build js && wasm

// Wasm is package api for the static site, where it runs in Web Workers.
//
// One instance answers the page, and hands the units of a long count to others.
// It takes what it needs from the global lottaHost, and offers itself as the
// global lotta. The other side of both is internal/web/worker/lotta.js.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/lottaodds/lotta/cmd/lotta/internal/api"
	"github.com/lottaodds/lotta/cmd/lotta/internal/storage"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/worker"
	"github.com/lottaodds/lotta/reports"
)

// memory is what an instance stays near. WebAssembly never gives memory back, and iOS ends a page that takes much.
const memory = 192 << 20

func main() {
	debug.SetGCPercent(15)
	debug.SetMemoryLimit(memory)
	host := js.Global().Get("lottaHost")
	options := enumerate.Options{Threads: 1, Memory: memory, Store: storage.Store{Database: database{host}}}
	for i := range host.Get("counters").Int() {
		options.Workers = append(options.Workers, counter{host, i})
	}
	service, player := api.New(options), worker.New()
	js.Global().Set("lotta", map[string]any{
		"answer": js.FuncOf(func(_ js.Value, args []js.Value) any {
			question := api.Question{Route: args[0].String(), Language: reports.Language(args[1].String()), Body: toGo(args[2])}
			answer(service, question, args[3], args[4], args[5])
			return nil
		}),
		"play": js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, err := player.Play(context.Background(), toGo(args[0]))
			if err != nil {
				panic(err) // which ends this instance, and the one that asked hears of that
			}
			return toJS(result)
		}),
	})
	select {}
}

// answer calls send with each line and then calls done, all in the background. The AbortSignal signal cancels it.
func answer(service *api.Service, question api.Question, signal, send, done js.Value) {
	ctx, cancel := context.WithCancel(context.Background())
	onAbort := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	signal.Set("onabort", onAbort)
	go func() {
		err := service.Answer(ctx, question, func(line []byte) error {
			send.Invoke(string(line))
			return ctx.Err()
		})
		if err != nil {
			send.Invoke(string(question.Failure(err)))
		}
		signal.Set("onabort", nil)
		onAbort.Release()
		cancel()
		done.Invoke()
	}()
}
