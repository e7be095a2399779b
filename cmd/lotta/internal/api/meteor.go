package api

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

var meteorShape = shape{
	columns: meteor.Columns, merges: true, kinds: true, faults: meteor.Grid.Faults,
	card: func(d *draft) (card, error) {
		grid, _ := d.Cells.grid()
		c := &meteorCard{meteor.NewCard(grid, meteor.Chests{}), d.Cells}
		c.Title = d.Title
		if err := c.Set("chests", strings.Trim(fmt.Sprint(d.Chests), "[]")); err != nil {
			return c, err
		}
		return c, d.applySettings(c, "odds", "all-clear", "blast", "meteor")
	},
	parse: func(file []byte) (draft, []engine.Message, error) {
		c, warnings, err := meteor.Parse(file)
		return meteorDraft(c), warnings, err
	},
	salvage: func(file []byte) (draft, meteor.Marks, int) {
		c, unread, skipped := meteor.Salvage(file)
		return meteorDraft(c), unread, skipped
	},
	deal: func(random *rand.Rand) draft {
		dealer, _ := meteor.NewDealer(meteor.StandardDeal()) // which is valid
		return meteorDraft(dealer.Card(random))
	},
	example: func() draft {
		c, _ := meteor.Example("standard") // it is built in
		return meteorDraft(c)
	},
}

type meteorCard struct {
	meteor.Card
	cells cells // which tell the kinds that are unknown
}

// String returns the card's file, without the kinds that are unknown.
func (c *meteorCard) String() string {
	card := c.Card
	for i, cell := range c.cells {
		x, y := c.cells.place(i)
		card.Grid[x][y].Kind = cell.Kind
	}
	return card.String()
}

// revealed starts the game on a finished draft whose kinds are all known. A refusal names the field at fault, or else "card".
func (d *draft) revealed() (meteor.Game, error) {
	c, err := d.finished()
	own, isMeteor := c.(*meteorCard)
	if err != nil || !isMeteor {
		return meteor.Game{}, cmp.Or(err, badRequest())
	}
	if d.Cells.beforeBet() {
		return meteor.Game{}, input.From("card", engine.Errorf("the meteors and armed numbers have yet to be entered"))
	}
	game, err := meteor.NewGame(own.Card, nil)
	return game, input.From("card", err)
}

func (c *meteorCard) chests() []chest { return chestsOf(&c.Card, meteor.Outcome{}) }

func chestsOf(card *meteor.Card, outcome meteor.Outcome) []chest {
	chests := []chest{}
	for i, width := range card.Chests.Widths() {
		chests = append(chests, chest{width, card.ChestBase(i).String() + "×", outcome.Open[i], 1 + int(outcome.Hits[i])})
	}
	return chests
}

func meteorDraft(c meteor.Card) draft {
	return draft{Title: c.Title, Cells: cellsOf(c.Grid, meteor.Columns), Chests: c.Chests.Widths(), Settings: maps.Collect(c.Changes())}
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

// FragmentOf returns the [Fragment] of the card that a command's argument names.
func FragmentOf(r *game.Request, argument string) (string, error) {
	card, err := meteorgame.ReadCard(r, argument)
	if err != nil {
		return "", err
	}
	return Fragment(card), nil
}
