package kernel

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

// after returns the ways and path of the state that a move leads to.
func (o *origin) after(tag uint64) (ways uint64, path Path) {
	return o.ways * (tag >> drawsShift), o.path | Path(tag>>cellShift%(1<<ballBits))
}
