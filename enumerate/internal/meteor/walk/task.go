package walk

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/kernel"
)

// Tasks and results pass between copies of one build, and are never stored. Both
// are 64-bit words, followed by a checksum:
//
//	task:    setting | unit …
//	unit:    part | parts | number of states | state …
//	result:  ending …

var errDamaged = errors.New("a worker's task or result is damaged")

// A setting is all that states need to be played to the end. Its lists are padded with zeros.
type setting struct {
	blast, flight, pockets, landed uint64

	chests  [meteor.Columns]uint64
	batches [engine.MaxBalls]uint64
}

// settingOf returns the setting of a position's states after depth batches.
func settingOf(p *meteor.Position, depth int) setting {
	s := setting{blast: uint64(p.Rules.Blast), flight: uint64(p.Rules.Flight), pockets: uint64(p.Pockets - p.Batches[:depth].Balls())}
	if depth == 0 {
		s.landed = p.Landed
	}
	for i, width := range p.Chests.Widths() {
		s.chests[i] = uint64(width)
	}
	for i, size := range p.Batches[depth:] {
		s.batches[i] = uint64(size)
	}
	return s
}

// position returns a position with this setting and an empty board.
func (s *setting) position() *meteor.Position {
	unpad := func(words []uint64) (list []int) {
		for _, word := range words {
			if word != 0 {
				list = append(list, int(word))
			}
		}
		return list
	}
	chests, _ := meteor.NewChests(unpad(s.chests[:])...) // they were valid when the task was sealed
	return &meteor.Position{
		Rules:   meteor.Rules{Blast: meteor.Blast(s.blast), Flight: meteor.Flight(s.flight)},
		Pockets: int(s.pockets), Landed: s.landed, Chests: chests, Batches: unpad(s.batches[:]),
	}
}

func (m *message) putSetting(s *setting) {
	m.put(s.blast, s.flight, s.pockets, s.landed)
	m.put(slices.Concat(s.chests[:], s.batches[:])...)
}

func (m *message) takeSetting() setting {
	s := setting{blast: m.take(), flight: m.take(), pockets: m.take(), landed: m.take()}
	for i := range s.chests {
		s.chests[i] = m.take()
	}
	for i := range s.batches {
		s.batches[i] = m.take()
	}
	return s
}

func (m *message) putUnit(states []kernel.State, part kernel.Part) {
	m.put(uint64(part.I), uint64(part.N), uint64(len(states)))
	for _, s := range states {
		m.put(s.A, s.B, s.C, s.K0, s.K1, uint64(s.Score), s.Ways, uint64(s.Path))
	}
}

// takeUnit appends the unit's states to states.
func (m *message) takeUnit(states []kernel.State) ([]kernel.State, kernel.Part) {
	part := kernel.Part{I: int(m.take()), N: int(m.take())}
	for range m.take() {
		board := meteor.Board{A: m.take(), B: m.take(), C: m.take(), K0: m.take(), K1: m.take()}
		states = append(states, kernel.State{Board: board, Score: kernel.Score(m.take()), Ways: m.take(), Path: kernel.Path(m.take())})
	}
	return states, part
}

func (m *message) putEndings(endings []kernel.Ending) {
	for _, e := range endings {
		m.put(uint64(e.Score), e.Ways, uint64(e.Path))
	}
}

func (m *message) takeEndings() (endings []kernel.Ending) {
	for len(*m) > 0 {
		endings = append(endings, kernel.Ending{Score: kernel.Score(m.take()), Ways: m.take(), Path: kernel.Path(m.take())})
	}
	return endings
}

// A message is a queue of words.
type message []byte

const wordSize = 8

func (m *message) put(words ...uint64) {
	for _, word := range words {
		*m = binary.LittleEndian.AppendUint64(*m, word)
	}
}

func (m *message) take() uint64 {
	word := binary.LittleEndian.Uint64(*m)
	*m = (*m)[wordSize:]
	return word
}

// The kinds of message. Each seeds its checksum, so that one cannot pass for the other.
const (
	taskKind = iota + 1
	resultKind
)

// seal returns the message with its checksum.
func (m *message) seal(kind uint32) []byte {
	return binary.LittleEndian.AppendUint32(*m, crc32.Update(kind, crc32.IEEETable, *m))
}

// unseal returns the message in data, if its checksum is right.
func unseal(kind uint32, data []byte) (message, error) {
	end := len(data) - crc32.Size
	if end < 0 || binary.LittleEndian.Uint32(data[end:]) != crc32.Update(kind, crc32.IEEETable, data[:end]) {
		return nil, errDamaged
	}
	return data[:end], nil
}
