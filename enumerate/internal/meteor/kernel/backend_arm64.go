//go:build goexperiment.simd && !purego

package kernel

import (
	"simd"
	"simd/archsimd"
	"unsafe"
)

// The steps in simd_arm64.go are written for two lanes, and built on the helpers below.
const simdLanes = 2

func vectorBackends() []*Backend {
	if simd.Emulated() || simd.VectorBitSize() != 64*simdLanes {
		return nil
	}
	return []*Backend{&simd128}
}

var laneNumbers = [simdLanes]uint64{0, 1}

// words returns a vector's worth of words, from element i of the array that is offset bytes
// into a struct. Like the assembly it checks no bounds. The offset is
// added last, so that a struct's arrays share one address.
func words(base unsafe.Pointer, i int, offset uintptr) []uint64 {
	return (*[simdLanes]uint64)(unsafe.Add(unsafe.Add(base, 8*i), offset))[:]
}

// put stores v at element i of such an array, and then its second lane at element j.
func put(base unsafe.Pointer, i, j int, offset uintptr, v simd.Uint64s) {
	v.Store(words(base, i, offset))
	words(base, j, offset)[0] = lane1(v)
}

// equal returns all ones in the lanes in which v and w are equal, and 0 in the others.
func equal(v, w simd.Uint64s) simd.Uint64s { return v.Equal(w).ToInt64s().ToBits() }

func lane0(v simd.Uint64s) uint64 { return v.ToArch().(archsimd.Uint64x2).GetElem(0) }
func lane1(v simd.Uint64s) uint64 { return v.ToArch().(archsimd.Uint64x2).GetElem(1) }

func anySet(v simd.Uint64s) bool { return lane0(v)|lane1(v) != 0 }
