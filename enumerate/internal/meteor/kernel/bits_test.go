package kernel

import (
	"math/bits"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unsafe"
)

func fallen(pieces, plane uint64) uint64 {
	for floating(pieces) != 0 {
		d := descentOf(pieces)
		pieces, plane = d.fall(pieces), d.fall(plane)
	}
	return plane
}

func TestEveryColumnFalls(t *testing.T) {
	for pieces := range uint64(column + 1) {
		for marked := pieces; marked != 0; marked = (marked - 1) & pieces {
			var want uint64
			for rest := marked; rest != 0; rest &= rest - 1 {
				want |= 1 << bits.OnesCount64(pieces&(rest&-rest-1))
			}
			// In all seven columns at once, so that none may spill into the next.
			if got := fallen(pieces*bottom, marked*bottom); got != want*bottom {
				t.Fatalf("%09b of %09b fell to %063b, want %09b", marked, pieces, got, want)
			}
		}
	}
}

func TestColumnSet(t *testing.T) {
	for set := range uint64(128) {
		var cells uint64
		for x := range 7 {
			cells |= set >> x & 1 << (rows*x + (x+int(set))%rows)
		}
		if got := columnSet(occupied(cells)); got != set {
			t.Errorf("got %07b, want %07b", got, set)
		}
	}
}

// An array that straddles cache lines gives the same counts, only more slowly.
func TestArraysAreAligned(t *testing.T) {
	var m Mover
	var l LastBall
	for i, offset := range []uintptr{
		unsafe.Offsetof(m.blasts), unsafe.Offsetof(m.group), unsafe.Offsetof(m.cascade),
		unsafe.Offsetof(l.blasts), unsafe.Offsetof(l.group), unsafe.Offsetof(l.queue),
	} {
		if offset%64 != 0 {
			t.Errorf("field %d is at %d", i, offset)
		}
	}
}

// Without this, the other tests could pass on the portable kernel alone.
func TestSIMDIsChosen(t *testing.T) {
	if !strings.Contains(runtime.Version(), "simd") || !slices.Contains([]string{"wasm", "arm64"}, runtime.GOARCH) {
		t.Skip("this build has no simd kernel")
	}
	if name := Backends()[0].Name; name != "simd" {
		t.Errorf("the first backend is %s", name)
	}
}
