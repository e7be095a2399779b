package kernel

import (
	"math/bits"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A State is a game between two batches, with the draws that lead to it.
type State struct {
	meteor.Board
	Score Score
	Ways  uint64 // the number of ordered draws so far that lead here
	Path  Path   // the least of them
}

// Start returns the state of a position.
func Start(p *meteor.Position) State {
	score := Score(p.Outcome.Chain) << chainShift
	for chest, hits := range p.Outcome.Hits {
		score |= Score(hits) << (hitBits * chest)
	}
	return State{Board: p.Board, Score: score, Ways: 1}
}

// Numbered returns the cells that have a number.
func (s *State) Numbered() uint64 { return s.K0 | s.K1 }

// Equals reports whether two states have the same future, however they were reached.
func (s *State) Equals(t *State) bool {
	return (s.A^t.A)|(s.B^t.B)|(s.C^t.C)|(s.K0^t.K0)|(s.K1^t.K1)|uint64(s.Score^t.Score) == 0
}

// Hash is the same for states that are equal.
func (s *State) Hash() uint32 { return uint32(hash(s.A, s.B, s.C, s.K0, s.K1, s.Score) >> 32) }

// hash returns a word whose high half is well mixed.
func hash(a, b, c, k0, k1 uint64, score Score) uint64 {
	return (a^bits.RotateLeft64(k0, 31))*0x9e3779b97f4a7c15 +
		(b^bits.RotateLeft64(k1, 29))*0xa0761d6478bd642f +
		(c^bits.RotateLeft64(uint64(score), 23))*0xe7037ed1a0b428db
}

// An Ending is an outcome, with draws that end in it.
type Ending struct {
	Score Score
	Ways  uint64
	Path  Path // without the last ball
}

// A Score is a packed [meteor.Outcome]:
//
//	47    41 40   35 34     30     9      5 4      0
//	|  open  | chain | chest 7 | … | chest 2 | chest 1 |
//
// A chest's field counts its meteor hits. Only the score of an [Ending] says which
// chests are open, and it drops the hits on the others, which pay nothing.
type Score uint64

const (
	hitBits    = 5
	chainShift = hitBits * meteor.Columns
	openShift  = chainShift + 6

	chainField = 1<<openShift - 1<<chainShift
)

// Outcome unpacks the score of an ending on a card with n chests.
func (s Score) Outcome(n int) meteor.Outcome {
	o := meteor.Outcome{Chain: int(s & chainField >> chainShift), Clear: s>>openShift == 1<<n-1}
	for chest := range n {
		o.Open[chest] = s>>(openShift+chest)&1 != 0
		o.Hits[chest] = uint8(s >> (hitBits * chest) % (1 << hitBits))
	}
	return o
}

// A Path lists the cell that each ball hit, six bits a ball, the latest lowest.
type Path uint64

// Miss stands in a path for a ball whose number was not on the board.
const Miss = noCell

const ballBits = 6

func (p Path) then(cell int) Path { return p<<ballBits | Path(cell) }

// thenMisses uses that a miss is all ones.
func (p Path) thenMisses(n int) Path { return (p+1)<<(ballBits*uint(n)%64) - 1 }

// Cells returns the cells of the last n balls of a path, in the order drawn.
func (p Path) Cells(n int) []int {
	cells := make([]int, n)
	for i := range cells {
		cells[i] = int(p >> (ballBits * (n - 1 - i)) % (1 << ballBits))
	}
	return cells
}

// A tag goes through a cascade with its board, and says which move that is:
//
//	60    56 55   50 49    41 40     0
//	| draws  | cell  | owner  | score |
//
// The owner is the lane or game that the move comes from. The score has the move's
// meteor hits, but not yet its chain. A move of one ball also gives the cell that
// is hit, and the number of balls that make this same move.
const (
	ownerShift = openShift
	cellShift  = ownerShift + 9
	drawsShift = cellShift + ballBits

	scoreField = 1<<ownerShift - 1
)

func tagOf(score Score, owner, cell, draws int) uint64 {
	return uint64(score) | uint64(owner)<<ownerShift | uint64(cell)<<cellShift | uint64(draws)<<drawsShift
}

func scoreOf(tag uint64) Score { return Score(tag & scoreField) }

func owner(tag uint64) uint64 { return tag >> ownerShift % queueSize }

// withChain returns the tag of a move that came to rest after chain.
func withChain(tag uint64, chain int) uint64 {
	return max(tag, tag&^chainField|uint64(chain)<<chainShift)
}

// An origin is what the moves of one owner start from.
type origin struct {
	ways uint64
	path Path // with room for a tag's cell
}

// origins go by the owner of a tag.
type origins [queueSize]origin

// after returns the ways and path of the state that a move leads to.
func (o *origin) after(tag uint64) (ways uint64, path Path) {
	return o.ways * (tag >> drawsShift), o.path | Path(tag>>cellShift%(1<<ballBits))
}
