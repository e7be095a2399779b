package kernel

import (
	"math/bits"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A Player plays random games, many side by side. It is not safe for concurrent use.
type Player struct {
	cascade cascade
	games   [queueSize]State
	chests  [queueSize]chestsByColumn
	backend *Backend
	reach   *reach
}

// NewPlayer returns a player that runs on a backend.
func NewPlayer(backend *Backend) *Player { return &Player{backend: backend} }

// Play plays one random game from each position, and yields their outcomes in
// order. The positions may differ only in their boards, chests and outcomes so far.
func (p *Player) Play(random *rand.Rand, positions []*meteor.Position, yield func(game int, outcome meteor.Outcome)) {
	for first := 0; first < len(positions); first += queueSize {
		some := positions[first:min(first+queueSize, len(positions))]
		p.start(some)
		batch := Batch{Pockets: some[0].Pockets, Landed: some[0].Landed}
		for _, batch.Size = range some[0].Batches {
			p.playBatch(random, len(some), batch)
			batch = Batch{Pockets: batch.Pockets - batch.Size}
		}
		for game, position := range some {
			s := &p.games[game]
			yield(first+game, p.chests[game].outcome(position.Chests, s.Score, s.A|s.B|s.C))
		}
	}
}

func (p *Player) start(positions []*meteor.Position) {
	p.reach = reachOf(positions[0].Rules)
	for game, position := range positions {
		if game > 0 && position == positions[game-1] {
			p.games[game], p.chests[game] = p.games[game-1], p.chests[game-1]
			continue
		}
		p.games[game], p.chests[game] = Start(position), chestsByColumnOf(position.Chests)
	}
}

func (p *Player) playBatch(random *rand.Rand, games int, batch Batch) {
	for game := range games {
		s := &p.games[game]
		hit := batch.Landed
		for ball := range batch.Size {
			// The first free pockets stand for the numbers on the board, the rest for misses.
			hit |= nthCell(s.Numbered()&^hit, random.Uint64N(uint64(batch.Pockets-ball)))
		}
		if hit == 0 {
			continue
		}
		gone := p.reach.fire(&s.Board, hit)
		p.cascade.push(&s.Board, hit, gone, tagOf(s.Score+p.chests[game].hits(p.reach, &s.Board, gone), game, 0, 1))
	}
	r, n := p.cascade.run(p.backend)
	for i := range n {
		s := &p.games[owner(r.tag[i])]
		s.A, s.B, s.C, s.K0, s.K1, s.Score = r.a[i], r.b[i], r.c[i], r.k0[i], r.k1[i], scoreOf(r.tag[i])
	}
}

// nthCell returns the nth of some cells, from 0, or none if there are too few. It
// counts the cells up to each byte, and looks up the byte where n is passed.
func nthCell(cells, n uint64) uint64 {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	counts := cells - cells>>1&(0x55*ones)
	counts = counts&(0x33*ones) + counts>>2&(0x33*ones)
	upTo := (counts + counts>>4) & (0x0f * ones) * ones
	passed := highs &^ ((n*ones | highs) - upTo)
	skip := uint(bits.TrailingZeros64(passed|1<<63)) & 56
	return uint64(nthBit[uint8(cells>>skip)][min(n-upTo<<8>>skip&0xff, 8)]) << skip
}

var nthBit = func() (table [256][16]uint8) {
	for set := range table {
		for n, rest := 0, uint8(set); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[set][n] = rest & -rest
		}
	}
	return table
}()

// chestsByColumn gives the chest under each column. It serves single games, whose
// chests a [Field] would take too long to tabulate.
type chestsByColumn [noExit + 1]struct {
	cells uint64 // above the chest
	hit   Score
}

func chestsByColumnOf(chests meteor.Chests) (by chestsByColumn) {
	for chest := range chests.Len() {
		from, to := chests.Span(chest)
		cells := uint64(1<<(rows*(to-from))-1) << (rows * from)
		for x := from; x < to; x++ {
			by[x].cells, by[x].hit = cells, 1<<(hitBits*chest)
		}
	}
	return by
}

// hits returns what the meteors among the cells gone of board b add to the score.
func (by *chestsByColumn) hits(r *reach, b *meteor.Board, gone uint64) (hits Score) {
	for meteors := gone & b.B & b.C & b.K1; meteors != 0; meteors &= meteors - 1 {
		kind, cell := kindAt(b.K0, b.K1, meteors)
		chest := &by[r.exit[kind][cell]]
		hits += chest.hit * Score(oneIf((b.A|b.B|b.C)&chest.cells != 0))
	}
	return hits
}

// outcome returns that of a game on chests that ends with score, and with pieces on the cells full.
func (by *chestsByColumn) outcome(chests meteor.Chests, score Score, full uint64) meteor.Outcome {
	final := score & chainField
	for chest := range chests.Len() {
		from, _ := chests.Span(chest)
		under := &by[from]
		open := Score(oneIf(full&under.cells == 0))
		final |= open * (score&(under.hit<<hitBits-under.hit) | 1<<(openShift+chest))
	}
	return final.Outcome(chests.Len())
}
