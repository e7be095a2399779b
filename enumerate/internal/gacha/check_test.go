package gacha

import "testing"

func TestAWrongMeanIsCaught(t *testing.T) {
	if p := waitTail(101, 100, 1_000_000); p > 1e-9 {
		t.Errorf("a mean that is 1%% out has the p-value %v", p)
	}
	if p := headStartTail(49, 48, 93, 1_000_000); p > 1e-9 {
		t.Errorf("with a head start, a mean that is 2%% out has the p-value %v", p)
	}
}
