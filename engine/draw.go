package engine

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// The wheel.
const (
	Pockets  = 25 // numbered from 1, all equally likely
	Balls    = 8  // in a real game, each in a different pocket
	MaxBalls = 10 // in a what-if
)

// The length of a Wonder Chance, in games.
const (
	Games    = 3   // on a real machine
	MaxGames = 100 // in a what-if
)

// Draws returns the number of ways to draw balls from pockets, in order.
func Draws(pockets, balls int) uint64 {
	draws := uint64(1)
	for i := range balls {
		draws *= uint64(max(pockets-i, 0))
	}
	return draws
}

// RandomDraw draws the given number of balls, and returns their pockets in order.
func RandomDraw(random *rand.Rand, balls int) []int {
	wheel := make([]int, Pockets)
	for i := range wheel {
		wheel[i] = i + 1
	}
	for i := range balls {
		j := i + random.IntN(Pockets-i)
		wheel[i], wheel[j] = wheel[j], wheel[i]
	}
	return wheel[:balls]
}

// RestOfDraw draws the balls that are still to come after drawn, in a draw of the given number.
func RestOfDraw(random *rand.Rand, balls int, drawn []int) []int {
	// Among the balls of a whole draw, enough are always still in the wheel.
	rest := slices.DeleteFunc(RandomDraw(random, balls), func(ball int) bool { return slices.Contains(drawn, ball) })
	return rest[:balls-len(drawn)]
}

// Batches lists how many balls act together at each turn of a game.
type Batches []int

// Balls returns the number of balls in all the batches.
func (b Batches) Balls() int {
	balls := 0
	for _, size := range b {
		balls += size
	}
	return balls
}

// Validate refuses an empty batch, and more than [MaxBalls] in all.
func (b Batches) Validate() error {
	if len(b) == 0 {
		return Errorf("there are no batches").WithHint("write them like 3+2+1+1+1")
	}
	balls := 0
	for i, size := range b {
		if size < 1 {
			return Errorf("batch %d has no balls", i+1).WithHint("write them like 3+2+1+1+1")
		}
		if size > MaxBalls-balls {
			return Errorf("the batches %s have more than %d balls, which is the limit", b.String(), MaxBalls)
		}
		balls += size
	}
	return nil
}

// String returns the batches in the form 3+2+1+1+1.
func (b Batches) String() string {
	sizes := make([]string, len(b))
	for i, size := range b {
		sizes[i] = strconv.Itoa(size)
	}
	return strings.Join(sizes, "+")
}

// CheckCells refuses a list of a bingo card's cells, one for each pocket, if one is repeated or off the card.
func CheckCells(cells []int) error {
	for i, cell := range cells {
		switch {
		case cell < 1 || cell > Pockets:
			return Errorf("%d is out of range", cell).WithHint("the numbers here are %d to %d", 1, Pockets)
		case slices.Contains(cells[:i], cell):
			return Errorf("cell %d is listed twice", cell)
		}
	}
	return nil
}
