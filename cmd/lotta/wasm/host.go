//go:build js && wasm

package main

import (
	"cmp"
	"context"
	"syscall/js"

	"github.com/lottaodds/lotta/engine"
)

// A counter is another Web Worker, by its number.
type counter struct {
	host   js.Value
	number int
}

// Play implements worker.Worker.
func (c counter) Play(ctx context.Context, task []byte) ([]byte, error) {
	result := await(ctx, c.host.Call("play", c.number, toJS(task)))
	if result == nil {
		return nil, cmp.Or[error](ctx.Err(), engine.Errorf("The browser stopped the count, perhaps for want of memory. All that you entered is kept."))
	}
	return result, nil
}

// A database is the browser's IndexedDB, as a [storage.Database].
type database struct{ host js.Value }

func (d database) Get(ctx context.Context, name string) []byte {
	return await(ctx, d.host.Call("get", name))
}

func (d database) Put(ctx context.Context, name string, data []byte) {
	await(ctx, d.host.Call("put", name, toJS(data)))
}

func (d database) Delete(ctx context.Context, name string) { await(ctx, d.host.Call("remove", name)) }

// await returns the bytes that a promise resolves with. It returns nil if the
// promise gives anything else, or if ctx ends first.
func await(ctx context.Context, promise js.Value) []byte {
	settled := make(chan []byte, 1)
	var hear js.Func
	hear = js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear.Release()
		settled <- toGo(args[0])
		return nil
	})
	promise.Call("then", hear, hear)
	select {
	case data := <-settled:
		return data
	case <-ctx.Done():
		return nil
	}
}

var uint8Array = js.Global().Get("Uint8Array")

// toGo copies a Uint8Array, and returns nil for any other value.
func toGo(array js.Value) []byte {
	if !array.InstanceOf(uint8Array) {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func toJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
