// Package storage keeps results and checkpoints in storage that is not to be
// trusted, as a browser's is not: it may refuse, hang, forget or garble.
//
// This is format 1, whose number is in the name of the browser's database:
//
//	name:   r for a result or c for a checkpoint | the record's key, in hexadecimal
//	value:  CRC-32C of the name and the data, 4 bytes, big end first | the data
package storage

import (
	"bytes"
	"context"
	"encoding/hex"
	"hash/crc32"
	"time"

	"github.com/lottaodds/lotta/enumerate"
)

// A Database holds bytes by name. Its methods give up when their context ends, and Get returns nil if it has nothing.
type Database interface {
	Get(ctx context.Context, name string) []byte
	Put(ctx context.Context, name string, value []byte)
	Delete(ctx context.Context, name string)
}

// A Store is an [enumerate.Store] in a database.
type Store struct{ Database Database }

// patience is how long a database that does not answer may hold up the work.
const patience = 2 * time.Second

// Load implements [enumerate.Store].
func (s Store) Load(ctx context.Context, keys [][]byte) (records []enumerate.Record) {
	ctx, giveUp := context.WithTimeout(ctx, patience)
	defer giveUp()
	for _, key := range keys {
		record := enumerate.Record{Key: key, Data: s.get(ctx, resultName(key)), Finished: true}
		if record.Data == nil {
			record.Data, record.Finished = s.get(ctx, checkpointName(key)), false
		}
		records = append(records, record)
	}
	return records
}

// Save implements [enumerate.Store].
func (s Store) Save(ctx context.Context, records []enumerate.Record) {
	ctx, giveUp := context.WithTimeout(ctx, patience)
	defer giveUp()
	for _, record := range records {
		name := checkpointName(record.Key)
		if record.Finished {
			s.Database.Delete(ctx, name) // first, to make room
			name = resultName(record.Key)
		}
		s.Database.Put(ctx, name, append(checksum(name, record.Data), record.Data...))
	}
}

func (s Store) get(ctx context.Context, name string) []byte {
	value := s.Database.Get(ctx, name)
	if len(value) < crc32.Size || !bytes.Equal(value[:crc32.Size], checksum(name, value[crc32.Size:])) {
		return nil
	}
	return value[crc32.Size:]
}

func resultName(key []byte) string     { return "r" + hex.EncodeToString(key) }
func checkpointName(key []byte) string { return "c" + hex.EncodeToString(key) }

func checksum(name string, data []byte) []byte {
	hash := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	hash.Write([]byte(name))
	hash.Write(data)
	return hash.Sum(nil)
}
