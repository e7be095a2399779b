package meteor

import (
	"embed"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

//go:embed examples/*.txt
var examples embed.FS

// Examples returns the names of the built-in cards. They were dealt by a
// program, and none is from a real machine.
func Examples() []string { return []string{"standard", "heavy", "lively", "three-colours"} }

// Example returns a built-in card.
func Example(name string) (Card, error) {
	data, err := examples.ReadFile("examples/" + typed.Fold(name) + ".txt")
	if err != nil {
		return Card{}, engine.Errorf("there is no example card %q", typed.Excerpt(name)).
			WithHint("the examples are %s", strings.Join(Examples(), ", "))
	}
	card, _, err := Parse(data)
	return card, err
}
