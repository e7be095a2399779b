package api

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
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

// readCard answers the bytes of any game's card file with its draft. A faulty file gives as much as can be read.
func readCard(_ context.Context, x *exchange) error {
	shape := shapeOfFile(x.Body)
	card, warnings, err := shape.parse(x.Body)
	if err != nil {
		return salvageCard(x, shape, err)
	}
	line := cardLine{Card: card}
	for _, warning := range warnings {
		// The others are about the card, and [draft.warnings] has them in the page's words.
		if ofIgnoredText := strings.Contains(warning.Format, " ignored"); ofIgnoredText {
			line.Notes = append(line.Notes, x.Language.Say(warning))
		} else if strings.Contains(warning.Format, "no chests line") {
			line.Card.UnsureChests = true
		}
	}
	return x.send(line)
}

// shapeOfFile returns the first of the shapes that most rows of a file fit.
func shapeOfFile(file []byte) *shape {
	best, most := shapes[0], 0
	for _, shape := range shapes {
		_, unread, _ := shape.salvage(file)
		whole := 0
		for y := range meteor.Rows {
			if !slices.ContainsFunc(unread[:], func(column [meteor.Rows]bool) bool { return column[y] }) {
				whole++
			}
		}
		if whole > most {
			best, most = shape, whole
		}
	}
	return best
}

// salvageCard answers with what can be read of a file, or returns its refusal if that is nothing.
func salvageCard(x *exchange, shape *shape, refusal error) error {
	card, marks, skipped := shape.salvage(x.Body)
	line, unread := cardLine{Card: card}, card.Cells.marked(marks)
	if len(unread) == len(card.Cells) {
		return refusal
	}
	for _, i := range unread {
		line.Card.Cells[i].Colour = blank
	}
	line.Card.Incomplete = skipped > 0
	line.Card.UnsureChests = shape.merges && len(card.Chests) == shape.columns
	if fault, ok := errors.AsType[*engine.Error](refusal); ok && skipped+len(unread) > 0 {
		line.Notes = []string{x.say("%s", &engine.Error{Place: fault.Place, Cause: fault.Cause})} // the hint is for mending the file
	}
	return x.send(line)
}

type dealQuestion struct {
	Cells int `json:"cells"` // how many
}

func dealCard(_ context.Context, x *exchange, q dealQuestion) error {
	shape := shapeWith(q.Cells)
	if shape == nil {
		return badRequest()
	}
	return x.send(cardLine{Card: shape.deal(unseeded())})
}

// Examples returns the draft that a first visit shows in each game, as a JSON array.
func Examples(language reports.Language) string {
	var drafts []draft
	for _, shape := range shapes {
		d := shape.example()
		d.Title = language.Say(engine.Say("a dealt example"))
		drafts = append(drafts, d)
	}
	data, _ := json.Marshal(drafts)
	return string(data)
}

// unseeded returns a source for what need not be repeated, as the page's address keeps its outcome.
func unseeded() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

func listed(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ", ")
}
