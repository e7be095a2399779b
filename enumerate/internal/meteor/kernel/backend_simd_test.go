//go:build goexperiment.simd && (wasm || arm64) && !purego

package kernel

import "testing"

// Without this, the other tests could pass on the portable kernel alone.
func TestSIMDIsChosen(t *testing.T) {
	if name := Backends()[0].Name; name != "simd" {
		t.Errorf("the first backend is %s", name)
	}
}
