package kernel

import "github.com/lottaodds/lotta/engine/meteor"

// chestsByColumn gives the chest under each column. It serves single games, whose
// chests a [Field] would take too long to tabulate.
type chestsByColumn [noExit + 1]struct {
	cells uint64 // above the chest
	hit   Score
}

func chestsByColumnOf(chests meteor.Chests) (by chestsByColumn) {
	x := 0
	for chest, width := range chests {
		cells := uint64(1<<(rows*width)-1) << (rows * x)
		for end := x + width; x < end; x++ {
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
	final, x := score&chainField, 0
	for chest, width := range chests {
		under := &by[x]
		open := Score(oneIf(full&under.cells == 0))
		final |= open * (score&(under.hit<<hitBits-under.hit) | 1<<(openShift+chest))
		x += width
	}
	return final.Outcome(len(chests))
}
