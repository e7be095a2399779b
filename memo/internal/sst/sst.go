// Package sst reads Badger's table files without trusting them.
//
// Badger follows the lengths in a table before it tests the checksum, often on
// a goroutine of its own, so one flipped bit can end the process. This reader
// tests first. It tells which tables Badger may be given, and it gets the intact
// blocks out of the others. Tables must be neither compressed nor encrypted.
//
//	table:    block … | index | index length 4 | trailer of the index
//	block:    entry … | entry offset 4 … | entries 4 | trailer of all before it
//	entry:    shared 2 | rest 2 | rest of the key | value
//	trailer:  checksum | checksum length 4
//
// A key shares its first bytes with the first key of its block. Offsets and the
// two key lengths are in the machine's byte order; the rest is big-endian.
package sst

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/dgraph-io/badger/v4/fb"
	"github.com/dgraph-io/badger/v4/pb"
	"github.com/dgraph-io/badger/v4/y"
	"google.golang.org/protobuf/proto"
)

// ErrDamaged says that bytes are not as they were written.
var ErrDamaged = errors.New("damaged")

const (
	maxTail   = 64 // holds the index length and the longest trailer
	tombstone = 1  // the bit of an entry's meta byte that marks a deletion
)

// A Table is a table whose index is intact.
type Table struct {
	file  io.ReaderAt
	index *fb.TableIndex
	block []byte
}

// An Entry is one version of a key.
type Entry struct {
	Key, Value []byte
	Version    uint64
	Deleted    bool
}

// Open reads the index of a table that is size bytes long.
func Open(file io.ReaderAt, size int64) (*Table, error) {
	tail := make([]byte, maxTail)
	if err := read(file, size-maxTail, tail); err != nil {
		return nil, err
	}
	rest, sum := cutTrailer(tail)
	if len(rest) < 4 {
		return nil, ErrDamaged
	}
	end := size - maxTail + int64(len(rest)) - 4
	length := int64(binary.BigEndian.Uint32(rest[len(rest)-4:]))
	if length == 0 || length > end {
		return nil, ErrDamaged
	}
	index := make([]byte, length)
	if err := read(file, end-length, index); err != nil {
		return nil, err
	}
	if y.VerifyChecksum(index, sum) != nil {
		return nil, ErrDamaged
	}
	return &Table{file: file, index: fb.GetRootAsTableIndex(index, 0)}, nil
}

// Blocks returns the number of blocks, which is at least one.
func (t *Table) Blocks() int { return t.index.OffsetsLength() }

// Block returns the entries of block n in order. There is at least one. Their
// values last until the next call.
func (t *Table) Block(n int) ([]Entry, error) {
	var place fb.BlockOffset
	t.index.Offsets(&place, n)
	t.block = slices.Grow(t.block[:0], int(place.Len()))[:place.Len()]
	if err := read(t.file, int64(place.Offset()), t.block); err != nil {
		return nil, err
	}
	block, sum := cutTrailer(t.block)
	if len(block) < 4 || y.VerifyChecksum(block, sum) != nil {
		return nil, ErrDamaged
	}
	return entries(block), nil
}

// entries takes apart a block whose checksum has been tested.
func entries(block []byte) []Entry {
	count := int(binary.BigEndian.Uint32(block[len(block)-4:]))
	end := len(block) - 4 - 4*count
	offsets := block[end:]
	first := block[4:]
	list := make([]Entry, count)
	for i := count - 1; i >= 0; i-- {
		start := int(binary.NativeEndian.Uint32(offsets[4*i:]))
		entry := block[start:end]
		shared, rest := binary.NativeEndian.Uint16(entry), int(binary.NativeEndian.Uint16(entry[2:]))
		key := slices.Concat(first[:shared], entry[4:4+rest])
		var value y.ValueStruct
		value.Decode(entry[4+rest:])
		list[i] = Entry{y.ParseKey(key), value.Value, y.ParseTs(key), value.Meta&tombstone != 0}
		end = start
	}
	return list
}

// cutTrailer cuts the trailer off the end of data. It returns nil if there is none.
func cutTrailer(data []byte) ([]byte, *pb.Checksum) {
	end := int64(len(data)) - 4
	if end < 0 {
		return nil, nil
	}
	start := end - int64(binary.BigEndian.Uint32(data[end:]))
	sum := new(pb.Checksum)
	if start < 0 || proto.Unmarshal(data[start:end], sum) != nil || sum.Algo != pb.Checksum_CRC32C {
		return nil, nil
	}
	return data[:start], sum
}

func read(file io.ReaderAt, offset int64, into []byte) error {
	if offset < 0 {
		return ErrDamaged
	}
	_, err := file.ReadAt(into, offset)
	if errors.Is(err, io.EOF) {
		return ErrDamaged
	}
	return err
}
