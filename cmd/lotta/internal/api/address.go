package api

import (
	"net/url"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/engine/meteor"
)

// FragmentOf returns the [Fragment] of the card that a command's argument names.
func FragmentOf(r *game.Request, argument string) (string, error) {
	card, err := meteorgame.ReadCard(r, argument)
	if err != nil {
		return "", err
	}
	return Fragment(card), nil
}

// Fragment returns the end of the page's address, from its #, that opens card in
// the editor. The page's address.js reads it, and docs/serve.md has the format.
func Fragment(card meteor.Card) string {
	signs := strings.NewReplacer(" ", "", "*", "b", ">", "r", "<", "l")
	parts := url.Values{"card": {signs.Replace(strings.Join(card.Grid.Lines(), ""))}}
	if card.Title != "" {
		parts.Set("title", card.Title)
	}
	for key, value := range card.Changes() {
		parts.Set(key, value)
	}
	// The chests come last, so that the page can tell if the address is cut short.
	return "#v=1&view=card&" + parts.Encode() + "&chests=" + signs.Replace(card.Chests.String())
}
