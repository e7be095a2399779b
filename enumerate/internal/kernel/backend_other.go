//go:build !amd64 || purego

package kernel

func vectorBackends() []*Backend { return nil }
