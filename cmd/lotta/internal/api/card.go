package api

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports"
)

type cardLine struct {
	Card  draft    `json:"card"`
	Notes []string `json:"notes,omitempty"` // on the file, where the draft cannot show them
}

// readCard answers the bytes of a card file with its draft. A faulty file gives as much as can be read.
func readCard(_ context.Context, x *exchange) error {
	card, warnings, err := meteor.Parse(x.Body)
	if err != nil {
		return salvageCard(x, err)
	}
	line := cardLine{Card: draftOf(card)}
	for _, warning := range warnings {
		// The others are about the card, and [draft.warnings] has them in the page's words.
		if ofIgnoredText := strings.Contains(warning.Format, " ignored"); ofIgnoredText {
			line.Notes = append(line.Notes, x.Language.Say(warning))
		}
	}
	return x.send(line)
}

// salvageCard answers with what can be read of a file, or returns its refusal if that is nothing.
func salvageCard(x *exchange, refusal error) error {
	card, marks, skipped := meteor.Salvage(x.Body)
	line, unread := cardLine{Card: draftOf(card)}, marked(marks)
	if len(unread) == len(cells{}) {
		return refusal
	}
	for _, i := range unread {
		line.Card.Cells[i].Colour = blank
	}
	line.Card.Incomplete = skipped > 0
	if skipped > 0 || len(unread) > 0 {
		line.Notes = []string{x.cause(refusal)}
	}
	return x.send(line)
}

func dealCard(_ context.Context, x *exchange) error {
	dealer, err := meteor.NewDealer(meteor.StandardDeal())
	if err != nil {
		return err
	}
	return x.send(cardLine{Card: draftOf(dealer.Card(unseeded()))})
}

// Example returns the draft that a first visit shows, as JSON.
func Example(language reports.Language) string {
	card, _ := meteor.Example("standard") // it is built in
	card.Title = language.Say(engine.Say("a dealt example"))
	data, _ := json.Marshal(draftOf(card))
	return string(data)
}

// unseeded returns a source for what need not be repeated, as the page's address keeps its outcome.
func unseeded() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// A chest is one as the page draws it.
type chest struct {
	Width int    `json:"width"`
	Base  string `json:"base"`
	Open  bool   `json:"open"`
	Times int    `json:"times"` // by which meteor hits multiply the base
}

func chestsOf(card *meteor.Card, outcome meteor.Outcome) []chest {
	chests := []chest{}
	for i, width := range card.Chests {
		chests = append(chests, chest{width, card.ChestBase(i).String() + "×", outcome.Open[i], 1 + int(outcome.Hits[i])})
	}
	return chests
}

func listed(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ", ")
}
