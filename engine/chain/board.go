package chain

import (
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A board is the plain engine's moves, on stacks of pieces. The exact count is
// tested against it, so it shares nothing with Meteor Bomber's engines.
type board [Columns]stack

// A stack is a column, from the bottom. What lies above its height is empty.
type stack struct {
	pieces [rows]piece
	height uint8
}

type piece struct {
	colour meteor.Colour
	number uint8 // 0 for none
	gone   bool  // it leaves at the next fall
}

func (s *stack) push(p piece) {
	s.pieces[s.height] = p
	s.height++
}

func (s *stack) standing() []piece { return s.pieces[:s.height] }

func boardOf(grid *meteor.Grid) (b board) {
	for x := range b {
		for _, cell := range &grid[x] {
			if cell.Colour != meteor.Empty {
				b[x].push(piece{colour: cell.Colour, number: cell.Number})
			}
		}
	}
	return b
}

func (b *board) emptyColumns() (empty [Columns]bool) {
	for x := range b {
		empty[x] = b[x].height == 0
	}
	return empty
}

// play lets balls act together, and returns their chain. blast gives the shape of each bomb that fires.
func (b *board) play(balls []int, blast func() []offset) (chain int) {
	var waiting board
	for removing := b.hit(balls, blast); removing; removing = b.match() {
		chain++
		b.fall(&waiting)
	}
	for x := range b {
		for _, bomb := range waiting[x].standing() {
			b[x].push(bomb)
		}
	}
	return chain
}

// hit marks the drawn numbers and all that they set off, and reports whether any was on the board.
func (b *board) hit(balls []int, blast func() []offset) (found bool) {
	for x := range b {
		for y, p := range b[x].standing() {
			if p.number != 0 && slices.Contains(balls, int(p.number)) {
				b[x].pieces[y].number, found = 0, true // a drawn number does not rise
				b.reach(x, y, blast)
			}
		}
	}
	return found
}

// reach marks the piece in column x and row y, if there is one. A bomb fires, once.
func (b *board) reach(x, y int, blast func() []offset) {
	if x < 0 || x >= Columns || y < 0 || y >= int(b[x].height) || b[x].pieces[y].gone {
		return
	}
	p := &b[x].pieces[y]
	if p.gone = true; p.colour == meteor.Armed {
		for _, cell := range blast() {
			b.reach(x+int(cell.dx), y+int(cell.dy), blast)
		}
	}
}

// fall closes up the columns over the marked pieces. Numbered blocks among those join waiting as bombs.
func (b *board) fall(waiting *board) {
	for x := range b {
		column := &b[x]
		before := column.standing()
		column.height = 0
		for _, p := range before {
			if !p.gone {
				column.push(p)
			} else if p.number != 0 && p.colour != meteor.Armed {
				waiting[x].push(piece{colour: meteor.Armed, number: p.number})
			}
		}
		clear(before[column.height:])
	}
}

// match marks the blocks that touch one of their colour, and reports whether there are any.
func (b *board) match() (found bool) {
	pair := func(p, q *piece) {
		if p.colour == q.colour && p.colour != meteor.Armed {
			p.gone, q.gone, found = true, true, true
		}
	}
	for x := range b {
		for y := range b[x].height {
			if y > 0 {
				pair(&b[x].pieces[y], &b[x].pieces[y-1])
			}
			if x > 0 {
				pair(&b[x].pieces[y], &b[x-1].pieces[y])
			}
		}
	}
	return found
}
