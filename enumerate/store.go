package enumerate

import "context"

// A Store keeps the work of long counts from one run to the next.
// Package memo has one on disk.
//
// No answer depends on a store, so its methods return no errors: a store in
// trouble tells its owner, finds nothing and keeps nothing. It must be safe for
// concurrent use, and must never return bytes other than those it was given.
type Store interface {
	// Load returns one record for each key, with nil Data where it has none.
	Load(ctx context.Context, keys [][]byte) []Record
	// Save replaces the records under the same keys, except that an unfinished
	// record never replaces a finished one.
	Save(ctx context.Context, records []Record)
}

// A Record is the work done on one position.
type Record = struct {
	Key, Data []byte
	Finished  bool // Data is a result, and not a checkpoint on the way to one
}
