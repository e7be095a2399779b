package vault

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"slices"

	"github.com/dgraph-io/badger/v4"
)

// A record is a body, cut into chunks, and a head that leads to it from its name:
//
//	        Badger's key               Badger's value
//	chunk:  address 13 | number 4      up to chunkSize bytes of the body
//	head:   'h' | name                 address 13 | length of the body 4
//
//	address:  lifetime 1 | version of the update 8 | place in the update 4
//	body:     CRC-32C of the rest 4 | length of the name 2 | name | data
//
// Numbers are big-endian. Addresses only grow and permanent chunks sort first, so
// a merge never rewrites old permanent chunks: its cost does not grow with the
// vault. A body carries its name, so the heads can be rebuilt from the chunks.
const (
	chunkSize   = 32 << 10
	addressSize = 13
	headPrefix  = "h"
)

// Lifetime says how long a record is expected to be kept.
type Lifetime byte

// The lifetimes of a record.
const (
	Permanent Lifetime = 'a' // if it is replaced, only a rebuild gives its space back
	Temporary Lifetime = 'b'
)

var errDamagedRecord = &DamageError{"*.sst"}

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

func encodeBody(name string, data []byte) []byte {
	body := binary.BigEndian.AppendUint16(make([]byte, 4, 6+len(name)+len(data)), uint16(len(name)))
	body = append(append(body, name...), data...)
	binary.BigEndian.PutUint32(body, checksum(body[4:]))
	return body
}

func decodeBody(body []byte) (name string, data []byte, ok bool) {
	if len(body) < 6 || binary.BigEndian.Uint32(body) != checksum(body[4:]) {
		return "", nil, false
	}
	end := 6 + int(binary.BigEndian.Uint16(body[4:]))
	if end > len(body) {
		return "", nil, false
	}
	return string(body[6:end]), body[end:], true
}

type head []byte

func (h head) lifetime() Lifetime { return Lifetime(h[0]) }
func (h head) length() int        { return int(binary.BigEndian.Uint32(h[addressSize:])) }
func (h head) chunks() int        { return (h.length() + chunkSize - 1) / chunkSize }

func (h head) chunk(n int) []byte {
	return binary.BigEndian.AppendUint32(slices.Clone(h[:addressSize]), uint32(n))
}

// A Reader sees the vault as it was when the operation began.
type Reader struct{ txn *badger.Txn }

func newReader(db *badger.DB) *Reader { return &Reader{db.NewTransactionAt(math.MaxUint64, false)} }

// Has reports whether there is a record of that name.
func (r *Reader) Has(name string) bool { return r.head(name) != nil }

// Get returns a record's data, or nil if there is no such record.
func (r *Reader) Get(name string) ([]byte, error) {
	h := r.head(name)
	if h == nil {
		return nil, nil
	}
	var body []byte
	for n := range h.chunks() {
		body = r.appendValue(body, h.chunk(n))
	}
	found, data, ok := decodeBody(body)
	if !ok || found != name {
		return nil, errDamagedRecord
	}
	return data, nil
}

// Names returns the names that start with prefix, in order.
func (r *Reader) Names(prefix string) []string {
	heads := r.txn.NewIterator(badger.IteratorOptions{Prefix: []byte(headPrefix + prefix)})
	defer heads.Close()
	var found []string
	for heads.Rewind(); heads.Valid(); heads.Next() {
		found = append(found, string(heads.Item().Key()[len(headPrefix):]))
	}
	return found
}

func (r *Reader) head(name string) head { return r.appendValue(nil, []byte(headPrefix+name)) }

// appendValue appends nothing if the key cannot be read. Heads have been tested
// by then, and a missing chunk shows in its body's checksum.
func (r *Reader) appendValue(to, key []byte) []byte {
	if item, err := r.txn.Get(key); err == nil {
		_ = item.Value(func(value []byte) error {
			to = append(to, value...)
			return nil
		})
	}
	return to
}

// A Writer changes each name at most once.
type Writer struct {
	*Reader
	batch   *badger.WriteBatch
	version uint64
	puts    uint32
}

func newWriter(db *badger.DB) *Writer {
	version := db.MaxVersion() + 1
	return &Writer{Reader: newReader(db), batch: db.NewWriteBatchAt(version), version: version}
}

// Put adds or replaces a record. The head goes after the chunks, so that an
// update too big for one table is still safe to kill.
func (w *Writer) Put(name string, data []byte, lifetime Lifetime) error {
	body := encodeBody(name, data)
	h := head(binary.BigEndian.AppendUint64([]byte{byte(lifetime)}, w.version))
	h = binary.BigEndian.AppendUint32(h, w.puts)
	h = binary.BigEndian.AppendUint32(h, uint32(len(body)))
	w.puts++
	for n := range h.chunks() {
		if err := w.batch.Set(h.chunk(n), body[n*chunkSize:min((n+1)*chunkSize, len(body))]); err != nil {
			return err
		}
	}
	return errors.Join(w.batch.Set([]byte(headPrefix+name), h), w.deleteChunks(name))
}

// Delete removes a [Temporary] record, if there is one.
func (w *Writer) Delete(name string) error {
	if !w.Has(name) {
		return nil
	}
	return errors.Join(w.batch.Delete([]byte(headPrefix+name)), w.deleteChunks(name))
}

func (w *Writer) deleteChunks(name string) error {
	old := w.head(name)
	if old == nil || old.lifetime() == Permanent {
		return nil
	}
	for n := range old.chunks() {
		if err := w.batch.Delete(old.chunk(n)); err != nil {
			return err
		}
	}
	return nil
}
