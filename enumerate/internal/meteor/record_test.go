package meteor

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

var (
	sampleTally = walk.Tally{{Score: 0, Ways: 300, Path: 63}, {Score: 130, Ways: 1, Path: 0}, {Score: 131, Ways: 2, Path: 128}}
	sampleBytes = []byte{1, 0, 0xac, 2, 63, 0x82, 1, 1, 0, 1, 2, 0x80, 1}
)

func TestTallyOfVersion1(t *testing.T) {
	if got := encodeTally(sampleTally); !bytes.Equal(got, sampleBytes) {
		t.Errorf("encoded as %x", got)
	}
	if got := decodeTally(sampleBytes); !slices.Equal(got, sampleTally) {
		t.Errorf("decoded as %v", got)
	}
}

func TestCheckpointNeedsItsLayout(t *testing.T) {
	checkpoint := &walk.Checkpoint{Depth: 3, Done: walk.UnitSet{5, 0, 1}, Tally: sampleTally}
	data := encodeCheckpoint(checkpoint)
	if got := decodeCheckpoint(data); !reflect.DeepEqual(got, checkpoint) {
		t.Errorf("decoded as %v", got)
	}
	if data[0]++; decodeCheckpoint(data) != nil {
		t.Error("a checkpoint of another layout was taken")
	}
}

func FuzzRecord(f *testing.F) {
	f.Add(sampleBytes)
	f.Add(sampleBytes[:7])
	f.Add(encodeCheckpoint(&walk.Checkpoint{Depth: 2, Tally: sampleTally}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if tally := decodeTally(data); tally != nil && !slices.Equal(decodeTally(encodeTally(tally)), tally) {
			t.Errorf("%v does not survive encoding", tally)
		}
		if c := decodeCheckpoint(data); c != nil && !reflect.DeepEqual(decodeCheckpoint(encodeCheckpoint(c)), c) {
			t.Errorf("%v does not survive encoding", c)
		}
	})
}
