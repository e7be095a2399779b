package meteor

// fireDrawn marks as reached the drawn cells, and all that they set off. Nothing moves.
func (b *batch) fireDrawn() {
	fired := false
	for x := range Columns {
		for y, drawn := range b.drawn[x] {
			if drawn {
				b.reach(x, y)
				fired = fired || b.grid[x][y].Colour == Armed
			}
		}
	}
	if fired {
		b.show(Fire, &b.reached)
	}
}

// reach marks a cell. An armed piece on it fires, once.
func (b *batch) reach(x, y int) {
	if !onGrid(x, y) || b.reached[x][y] {
		return
	}
	b.reached[x][y] = true
	if b.grid[x][y].Colour != Armed {
		return
	}
	switch b.grid[x][y].Kind {
	case Bomb:
		b.explode(x, y)
	case Right:
		b.fly(x, y, +1)
	case Left:
		b.fly(x, y, -1)
	}
}

func (b *batch) explode(x, y int) {
	for dx := -1; dx <= 1; dx++ {
		for dy := -1; dy <= 1; dy++ {
			if b.card.Rules.Blast == Square || dx == 0 || dy == 0 {
				b.reach(x+dx, y+dy)
			}
		}
	}
}

// fly sends a meteor down from a cell, dx columns for each row.
func (b *batch) fly(x, y, dx int) {
	if b.card.Rules.Flight == Through {
		for up := 1; up < Rows; up++ {
			b.reach(x-up*dx, y+up)
		}
	}
	for y >= 0 {
		if !onGrid(x+dx, 0) {
			if b.card.Rules.Flight != Bounce {
				return
			}
			dx = -dx
		}
		x, y = x+dx, y-1
		b.reach(x, y)
	}
	// Chests open only at the end of a batch, so this is the chest as the batch began.
	if chest := b.card.Chests.under(x); !b.outcome.Open[chest] {
		b.outcome.Hits[chest]++
	}
}
