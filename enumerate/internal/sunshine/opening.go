package sunshine

// An opening is one case of the first refill. Those that fill the board and fall
// short are cases of their own, as the animas collected are told from those left.
type opening struct {
	added int
	short bool // only where that fills the board, for a refill that is larger
}

// takes reports whether the opening covers a board with so many empty squares.
func (o opening) takes(empty int) bool { return empty == o.added || empty > o.added && !o.short }

// firstGame returns the ways of a game on board, by the squares that are empty after it and then by the piece's.
func firstGame(board pattern, g game) *table {
	emptied := new(table)
	for landed := range g.paths {
		for end, ways := range g.paths[landed] {
			emptied[set(landed)|^board.occupied()][end] += ways
		}
	}
	return emptied
}

// fill sets holds to the ways in which the board holds at least each pattern of s
// after the refill, by the piece's square. emptied comes from [firstGame].
func (o opening) fill(holds [][squares]uint64, s *space, board pattern, emptied *table) {
	clear(holds)
	for i := range emptied {
		empty := set(i)
		if !o.takes(empty.size()) || emptied[empty] == [squares]uint32{} {
			continue
		}
		left, share := board&^newPattern(empty, empty), refillWays/choose(empty.size(), o.added)
		for fresh := range empty.subsets() {
			if fresh.size() == o.added {
				to := &holds[s.index(left|newPattern(0, fresh))]
				for end, ways := range &emptied[empty] {
					to[end] += share * uint64(ways)
				}
			}
		}
	}
	for drops := range s.dropsUpTo(squares) {
		for _, d := range drops {
			from, to := &holds[d.from], &holds[d.to]
			for end := range to {
				to[end] += from[end]
			}
		}
	}
}
