package meteor_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
)

func chests(widths ...int) meteor.Chests {
	c, _ := meteor.NewChests(widths...)
	return c
}

func TestACopiedCardSharesNothing(t *testing.T) {
	var inspect func(path string, of reflect.Type)
	inspect = func(path string, of reflect.Type) {
		switch of.Kind() {
		case reflect.Struct:
			for field := range of.Fields() {
				inspect(path+"."+field.Name, field.Type)
			}
		case reflect.Array:
			inspect(path, of.Elem())
		case reflect.Slice, reflect.Map, reflect.Pointer, reflect.Interface:
			t.Errorf("copies would share %s", path)
		default:
		}
	}
	inspect("meteor.Card", reflect.TypeFor[meteor.Card]())
	inspect("chain.Card", reflect.TypeFor[chain.Card]())

	card := standard(t)
	game, _ := meteor.NewGame(card, nil)
	game.Card().Grid.Cell(14).Kind++
	if *game.Card() != card {
		t.Error("a change to the card that a game returned reached the game")
	}
}

func TestCellsAreFoundByTheirNumbers(t *testing.T) {
	grid := standard(t).Grid
	for number := 1; number <= 25; number++ {
		if x, y, found := grid.Find(number); !found || int(grid[x][y].Number) != number || grid.Cell(number) != &grid[x][y] {
			t.Errorf("number %d: column %d, row %d, %v", number, x, y, found)
		}
	}
	for _, number := range []int{0, 26, 256 + 1} {
		if cell := grid.Cell(number); cell != nil {
			t.Errorf("number %d is at %v", number, cell)
		}
	}
}

func TestChests(t *testing.T) {
	c := chests(3, 1, 1, 2)
	if from, to := c.Span(3); from != 5 || to != 7 || !slices.Equal(c.Widths(), []int{3, 1, 1, 2}) {
		t.Errorf("%v: the last chest spans %d to %d", c, from, to)
	}
	if c.Mirrored() != chests(2, 1, 1, 3) || meteor.SeparateChests() != chests(1, 1, 1, 1, 1, 1, 1) {
		t.Errorf("mirrored %v, separate %v", c.Mirrored(), meteor.SeparateChests())
	}
	for want, widths := range map[string][]int{"chest 2 is 0": {7, 0}, "chest 1 is -1": {-1, 8}, "sum to 9": slices.Repeat([]int{1}, 9), "sum to 0": nil} {
		if _, err := meteor.NewChests(widths...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", widths, err, want)
		}
	}
}
