package meteor

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"

	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

// A Record is an enumerate.Record.
type Record = struct {
	Key, Data []byte
	Finished  bool
}

// The data of a [Record] is a tally or a checkpoint:
//
//	tally:       version 1 | ending …
//	ending:      score less the score before | ways | path      unsigned varints
//	checkpoint:  walk.Layout 1 | depth 1 | a bit for each unit | tally
//
// The version goes up whenever this changes, or the meaning of a score or a path.
const tallyVersion = 1

func encodeTally(tally walk.Tally) []byte {
	data := append(make([]byte, 0, 1+14*len(tally)), tallyVersion)
	var last kernel.Score
	for _, ending := range tally {
		data = binary.AppendUvarint(data, uint64(ending.Score-last))
		data = binary.AppendUvarint(data, ending.Ways)
		data = binary.AppendUvarint(data, uint64(ending.Path))
		last = ending.Score
	}
	return data
}

// Signature returns a hash of a tally: of every outcome, with its number of draws and its example draw.
func Signature(tally walk.Tally) string {
	sum := sha256.Sum256(encodeTally(tally))
	return hex.EncodeToString(sum[:8])
}

// decodeTally returns nil for data that is not a tally.
func decodeTally(data []byte) walk.Tally {
	if len(data) == 0 || data[0] != tallyVersion {
		return nil
	}
	tally := make(walk.Tally, 0, len(data)/8)
	var last kernel.Score
	for data = data[1:]; len(data) > 0; {
		var fields [3]uint64
		for i := range fields {
			value, size := binary.Uvarint(data)
			if size <= 0 {
				return nil
			}
			fields[i], data = value, data[size:]
		}
		ending := kernel.Ending{Score: last + kernel.Score(fields[0]), Ways: fields[1], Path: kernel.Path(fields[2])}
		if ending.Ways == 0 || len(tally) > 0 && ending.Score <= last {
			return nil
		}
		tally, last = append(tally, ending), ending.Score
	}
	return tally
}

func encodeCheckpoint(c *walk.Checkpoint) []byte {
	return slices.Concat([]byte{walk.Layout, byte(c.Depth)}, c.Done[:], encodeTally(c.Tally))
}

// decodeCheckpoint returns nil for data that is not a checkpoint of today's layout.
func decodeCheckpoint(data []byte) *walk.Checkpoint {
	const tallyAt = 2 + len(walk.UnitSet{})
	if len(data) < tallyAt || data[0] != walk.Layout {
		return nil
	}
	tally := decodeTally(data[tallyAt:])
	if tally == nil {
		return nil
	}
	return &walk.Checkpoint{Depth: int(data[1]), Done: walk.UnitSet(data[2:]), Tally: tally}
}
