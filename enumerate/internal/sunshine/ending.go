package sunshine

import "github.com/lottaodds/lotta/engine"

// An ending holds the ways of the last game on the boards with one number of occupied squares:
// by the twos and the ones that it misses, and then by the squares that it lands on.
// Until [ending.invert] it holds binomial moments: each way counts once for every choice
// of that many twos and ones among those missed.
type ending [squares + 1][squares + 1][engine.Balls + 1]wide

// A worker counts the last two games, for one place of the piece between them at a time.
type worker struct {
	space                                   // the patterns that the second game can leave
	boards, sums []wide                     // for each of those
	spared       [engine.Balls + 1][]uint32 // the ways of the last game to miss each, by the squares that it lands on
	places       []int32                    // of each pattern of the whole space among those, or −1

	endings [squares + 1]ending // by the squares occupied before the last refill
}

func newWorker(patterns int) *worker {
	w := &worker{boards: make([]wide, patterns), sums: make([]wide, patterns), places: make([]int32, patterns)}
	w.patterns, w.drops = make([]pattern, patterns), make([]drop, 4*patterns) // as many as a real board needs
	for landed := range w.spared {
		w.spared[landed] = make([]uint32, patterns)
	}
	return w
}

// playSecond sets w.boards to the ways in which the second game ends on square piece with
// just each pattern. holds is by the patterns of whole, as [opening.fill] leaves it.
func (w *worker) playSecond(whole *space, holds [][squares]uint64, misses *table, piece int) {
	boards, places := w.boards[:0], w.places[:0]
	for i, p := range whole.patterns {
		var sum wide
		if seen := p.occupied().from(piece); seen&1 == 0 || misses[1][0] > 0 { // only a game of no balls spares its last square
			for distance, ways := range &misses[seen] {
				sum = sum.plus(wide{lo: holds[i][(piece-distance)&(squares-1)]}.times(uint64(ways)))
			}
		}
		if places = append(places, -1); sum != (wide{}) {
			places[i], boards = int32(len(boards)), append(boards, sum)
		}
	}
	w.narrow(whole, places)
	for drops := range w.dropsUpTo(squares) {
		for _, d := range drops {
			boards[d.to] = boards[d.to].minus(boards[d.from])
		}
	}
	w.boards, w.places = boards, places
}

// playLast adds to w.endings the moments of a game from square piece on w.boards.
func (w *worker) playLast(spares *table, piece int) {
	for i, p := range w.patterns {
		ways := &spares[p.occupied().from(piece)]
		for landed := range w.spared {
			w.spared[landed][i] = ways[landed]
		}
	}
	for occupied := range w.endings {
		if w.spread(occupied) {
			w.gather(occupied)
		}
	}
}

// spread sets w.sums to the ways in which a board with a number of occupied squares
// holds each smaller pattern, and reports whether there is such a board.
func (w *worker) spread(occupied int) (exists bool) {
	sums := w.sums
	for c := range w.classesUpTo(occupied) {
		if c.twos+c.ones < occupied {
			clear(sums[c.start:c.end])
		} else if copy(sums[c.start:c.end], w.boards[c.start:c.end]) > 0 {
			exists = true
		}
	}
	if exists {
		for drops := range w.dropsUpTo(occupied) {
			for _, d := range drops {
				sums[d.to] = sums[d.to].plus(sums[d.from])
			}
		}
	}
	return exists
}

// gather weighs the patterns that [worker.spread] has summed by the ways to miss them.
func (w *worker) gather(occupied int) {
	for c := range w.classesUpTo(occupied) {
		moments := &w.endings[occupied][c.twos][c.ones]
		for landed := 1; landed <= min(engine.Balls, squares-c.twos-c.ones); landed++ {
			moments[landed] = moments[landed].plus(dot(w.sums[c.start:c.end], w.spared[landed][c.start:c.end]))
		}
	}
}

// invert turns binomial moments into ways, by putting x−1 for x in their polynomial, for the twos and for the ones.
func (e *ending) invert() {
	for done := range squares {
		for n := squares; n > done; n-- {
			for other := range e {
				for landed := range engine.Balls + 1 {
					e[n-1][other][landed] = e[n-1][other][landed].minus(e[n][other][landed])
				}
			}
			for other := range e {
				for landed := range engine.Balls + 1 {
					e[other][n-1][landed] = e[other][n-1][landed].minus(e[other][n][landed])
				}
			}
		}
	}
}

// addTo adds the ways of each total to totals, with a refill of size squares before the last game.
// animas counts all that were on the board before that refill or have been collected.
func (e *ending) addTo(totals []wide, animas, occupied, size int) {
	empty := squares - occupied
	size = min(size, empty)
	share := refillWays / choose(empty, size)
	for twos := range e {
		for ones := range e[twos] {
			for landed, ways := range &e[twos][ones] {
				bare := landed - (occupied - twos - ones) // landed on, and empty before the refill
				for fresh := 0; fresh <= min(bare, size) && ways != (wide{}); fresh++ {
					total := &totals[animas-2*twos-ones+fresh]
					*total = total.plus(ways.times(share * choose(bare, fresh) * choose(empty-bare, size-fresh)))
				}
			}
		}
	}
}
