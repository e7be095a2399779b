package meteor

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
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

// The kinds of [pricedRecord], each with its version.
const numbersRecord, gainsRecord = "numbers 1", "gains 1"

// A pricedRecord holds work that depends on a card's numbers and pay, as a tally does not. Its data is
// one value of a fixed size, and its key is: position's key | kind | SHA-256 of the card's file and the balls.
type pricedRecord struct {
	Record
	store Store // nil if the game is not kept
}

// open returns a game's record of some kind, and fills value if the store has it.
func (o Options) open(ctx context.Context, kind string, game meteor.Game, value any) (r pricedRecord) {
	position, _ := game.Position()
	if r.store = o.storeFor(&position); r.store == nil {
		return r
	}
	card := game.Card()
	card.Title, card.Record = "", meteor.Record{}
	sum := sha256.Sum256(fmt.Append(nil, card, game.Batches(), game.Balls()))
	r.Key = slices.Concat(position.Key(), []byte(kind), sum[:])
	if found := r.store.Load(ctx, [][]byte{r.Key})[0]; len(found.Data) == binary.Size(value) {
		_, err := binary.Decode(found.Data, binary.LittleEndian, value)
		r.Finished = found.Finished && err == nil
	}
	return r
}

func (r pricedRecord) save(ctx context.Context, value any, finished bool) {
	if data, err := binary.Append(nil, binary.LittleEndian, value); err == nil && r.store != nil {
		save(ctx, r.store, Record{Key: r.Key, Data: data, Finished: finished})
	}
}
