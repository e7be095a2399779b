//go:build purego || !(amd64 || (goexperiment.simd && (wasm || arm64)))

package kernel

func vectorBackends() []*Backend { return nil }
