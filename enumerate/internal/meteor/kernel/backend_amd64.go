//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func vectorBackends() (backends []*Backend) {
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VPOPCNTDQ {
		// The last keeps out the first AVX-512 processors, which slow down when they use it.
		backends = append(backends, &avx512)
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT {
		backends = append(backends, &avx2)
	}
	return backends
}
