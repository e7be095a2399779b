package cardfile

import "github.com/lottaodds/lotta/engine"

// A Fault is a meteor.Fault.
type Fault = struct {
	Err   *engine.Error
	Cells Marks // all the cells that take part
}

// Faults returns all that is wrong with a starting grid, in reading order. Its top row is line 1.
func (d *Dialect) Faults(g *Grid) []Fault {
	return d.faults(g, func(x, y int) engine.Place { return engine.Place{Line: Rows - y, Cell: x + 1} })
}

func (d *Dialect) faults(g *Grid, placeOf func(x, y int) engine.Place) []Fault {
	if *g == (Grid{}) {
		return []Fault{{Err: engine.Errorf("the card is wholly empty").WithHint("a card needs at least one piece")}}
	}
	c := gridChecker{Dialect: d, grid: g, placeOf: placeOf}
	for y := Rows - 1; y >= 0; y-- {
		for x := range maxColumns {
			c.check(x, y)
		}
	}
	return c.faults
}

// A gridChecker goes through a grid in reading order.
type gridChecker struct {
	*Dialect
	armed   int // pieces met so far
	grid    *Grid
	placeOf func(x, y int) engine.Place
	faults  []Fault
	seen    [engine.Pockets + 1]struct {
		met  bool
		x, y int
	}
}

func (c *gridChecker) check(x, y int) {
	cell := c.grid[x][y]
	if x >= c.Columns {
		if cell != (Cell{}) {
			c.report(c.wrongLength(x+1), x, y, x, y)
		}
		return
	}
	if err := c.cellFault(cell); err != nil {
		c.report(err, x, y, x, y)
	} else if first := &c.seen[cell.Number]; cell.Number != 0 && first.met {
		c.report(engine.Errorf("the number %d is on the card twice", int(cell.Number)).
			WithHint("change it here, or at line %d, cell %d", c.placeOf(first.x, first.y).Line, first.x+1), x, y, first.x, first.y)
	} else {
		first.met, first.x, first.y = true, x, y
	}
	if cell.Colour == armed {
		if c.armed++; c.MaxArmed > 0 && c.armed > c.MaxArmed {
			c.report(engine.Errorf("a card starts with at most %d bombs, and this is one more", c.MaxArmed).
				WithHint("give the card as it was before the first ball"), x, y, x, y)
		}
	}
	if y > 0 && c.grid[x][y-1].Colour == empty && cell.Colour != empty {
		c.report(engine.Errorf("this piece is floating above the empty cell at line %d", c.placeOf(x, y-1).Line).
			WithHint("empty cells belong at the top of a column"), x, y, x, y-1)
	}
	if x > 0 {
		c.checkNeighbour(x, y, x-1, y)
	}
	if y+1 < Rows {
		c.checkNeighbour(x, y, x, y+1)
	}
}

func (c *gridChecker) checkNeighbour(x, y, otherX, otherY int) {
	if colour := c.grid[x][y].Colour; colour == c.grid[otherX][otherY].Colour && colour != empty && colour != armed {
		c.report(engine.Errorf("this block has the same colour as its neighbour at line %d, cell %d", c.placeOf(otherX, otherY).Line, otherX+1).
			WithHint("no neighbours match on a starting card, so check both colours"), x, y, otherX, otherY)
	}
}

func (c *gridChecker) report(err *engine.Error, x, y, otherX, otherY int) {
	fault := Fault{Err: err.At(c.placeOf(x, y))}
	fault.Cells[x][y], fault.Cells[otherX][otherY] = true, true
	c.faults = append(c.faults, fault)
}

func (d *Dialect) cellFault(c Cell) *engine.Error {
	switch {
	case c.Colour > armed || c.Kind > left:
		return engine.Errorf("there is no cell with colour %d and kind %d", int(c.Colour), int(c.Kind))
	case c.Number > engine.Pockets:
		return offWheel(int(c.Number))
	case c.Kind > bomb && d.OnlyBombs:
		return engine.Errorf("this game has no meteors").WithHint("write the number without a kind, like P13")
	case c.Number == 0 && c.Colour == armed:
		return engine.Errorf("an armed piece has no number").WithHint("%s", d.Hints.Armed)
	case c.Number == 0 && c.Kind != 0:
		return engine.Errorf("this cell has a kind but no number").WithHint("put the number before the kind, like P13*")
	case c.Number != 0 && c.Colour == empty:
		return engine.Errorf("the number %d is on an empty cell", int(c.Number)).WithHint("give it a colour, or X if it is armed")
	case c.Number != 0 && c.Kind == 0:
		return engine.Errorf("the number %d has no kind", int(c.Number)).
			WithHint("add * for a bomb, > for a down-right meteor or < for a down-left one")
	}
	return nil
}

func offWheel(number int) *engine.Error {
	return engine.Errorf("the number %d is not on the wheel", number).
		WithHint("a card's numbers are 1 to %d", engine.Pockets)
}
