package meteor

import "slices"

// A Frame is one moment of a batch, for showing it step by step.
type Frame struct {
	Phase Phase
	Grid  Grid  // with the marked cells still on it
	Marks Marks // the cells that the phase acts on
}

// Phase is a part of a batch.
type Phase uint8

// The phases, in the order of the rules. Fall and Match repeat while the chain lasts.
const (
	Hit   Phase = iota // marks the drawn numbers
	Fire               // marks all that blasts and meteors reach, empty cells too
	Fall               // marks nothing
	Match              // marks the blocks that match
	Drop               // marks the pieces that have just landed
)

// A batch is the plain engine: the rules, step by step, on arrays. Every faster
// engine is tested against it, so it stays simple rather than fast.
type batch struct {
	card    *Card
	grid    Grid
	outcome Outcome
	frames  *[]Frame // nil when nobody watches

	drawn, reached Marks
	waiting        Grid // risers above each column, the first to land lowest
}

// play lets the balls act together, and returns their chain.
func (b *batch) play(balls []int) (chain int) {
	if !b.hit(balls) {
		return 0
	}
	b.fireDrawn()
	for gone := b.reached; gone != (Marks{}); gone = b.match() {
		chain++
		b.remove(&gone)
		b.fall()
	}
	b.drop()
	b.outcome.open(&b.grid, b.card.Chests)
	b.outcome.Chain = max(b.outcome.Chain, chain)
	return chain
}

// hit marks the drawn numbers, and reports whether any is on the board.
func (b *batch) hit(balls []int) bool {
	for x := range Columns {
		for y, cell := range &b.grid[x] {
			b.drawn[x][y] = cell.Number != 0 && slices.Contains(balls, int(cell.Number))
		}
	}
	b.show(Hit, &b.drawn)
	return b.drawn != Marks{}
}

// remove takes cells off the board. A numbered block rises, unless it was drawn.
func (b *batch) remove(gone *Marks) {
	for x := range Columns {
		for y, cell := range &b.grid[x] {
			if !gone[x][y] {
				continue
			}
			if cell.isBlock() && cell.Number != 0 && !b.drawn[x][y] {
				cell.Colour = Armed
				b.waiting.stack(x, cell)
			}
			b.grid[x][y] = Cell{}
		}
	}
	b.drawn = Marks{} // other pieces are about to fall into these cells
}

func (b *batch) fall() {
	for x := range Columns {
		height := 0
		for y, cell := range &b.grid[x] {
			if cell.Colour != Empty {
				b.grid[x][y] = Cell{}
				b.grid[x][height] = cell
				height++
			}
		}
	}
	b.show(Fall, &Marks{})
}

// match returns the blocks that have a direct neighbour of their colour.
func (b *batch) match() (matched Marks) {
	for x := range Columns {
		for y, cell := range &b.grid[x] {
			if !cell.isBlock() {
				continue
			}
			if y+1 < Rows && b.grid[x][y+1].Colour == cell.Colour {
				matched[x][y], matched[x][y+1] = true, true
			}
			if x+1 < Columns && b.grid[x+1][y].Colour == cell.Colour {
				matched[x][y], matched[x+1][y] = true, true
			}
		}
	}
	b.show(Match, &matched)
	return matched
}

// drop lands the waiting pieces on their columns.
func (b *batch) drop() {
	var landed Marks
	for x := range Columns {
		for _, cell := range b.waiting[x][:b.waiting.height(x)] {
			landed[x][b.grid.height(x)] = true
			b.grid.stack(x, cell)
		}
	}
	b.show(Drop, &landed)
}

// show records a frame, unless its phase has nothing to act on.
func (b *batch) show(phase Phase, marks *Marks) {
	if b.frames != nil && (phase == Fall || *marks != Marks{}) {
		*b.frames = append(*b.frames, Frame{phase, b.grid, *marks})
	}
}

// open opens every chest whose columns are all empty.
func (o *Outcome) open(grid *Grid, chests Chests) {
	o.Clear = true
	for chest := range chests.Len() {
		from, to := chests.Span(chest)
		o.Open[chest] = true
		for x := from; x < to; x++ {
			if grid.height(x) > 0 {
				o.Open[chest], o.Clear = false, false
			}
		}
	}
}

// height returns the number of pieces in a column that has no gaps.
func (g *Grid) height(x int) int {
	y := 0
	for y < Rows && g[x][y].Colour != Empty {
		y++
	}
	return y
}

func (g *Grid) stack(x int, cell Cell) { g[x][g.height(x)] = cell }
