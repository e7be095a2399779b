package api

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/game/meteor"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports"
)

type cardLine struct {
	Card     draft    `json:"card"`
	Warnings []string `json:"warnings"`
}

// readCard answers the bytes of a card file with its draft.
func readCard(_ context.Context, x *exchange) error {
	card, warnings, err := meteor.Parse(x.Body)
	if err != nil {
		return err
	}
	line := cardLine{draftOf(card), []string{}}
	for _, warning := range warnings {
		line.Warnings = append(line.Warnings, x.Language.Say(labelled(meteorgame.Game, warning)))
	}
	return x.send(line)
}

func dealCard(_ context.Context, x *exchange) error {
	dealer, err := meteor.NewDealer(meteor.StandardDeal())
	if err != nil {
		return err
	}
	return x.send(cardLine{draftOf(dealer.Card(unseeded())), []string{}})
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

// A verdict is what the editor shows of a draft.
type verdict struct {
	Faults  []fault `json:"faults"`
	Missing []int   `json:"missing"`
	Chests  []chest `json:"chests"`
	Summary string  `json:"summary"`
	File    string  `json:"file"` // empty until the card can be played
}

type fault struct {
	Text  string `json:"text"`
	Cells []int  `json:"cells"`
}

func checkCard(_ context.Context, x *exchange, d draft) error {
	grid, blanks := d.grid()
	card, err := d.card()
	v := verdict{Faults: []fault{}, Missing: append([]int{}, grid.Missing()...), Chests: chestsOf(&card, meteor.Outcome{})}
	if err != nil {
		v.Faults = append(v.Faults, fault{x.say("%s", err), []int{}})
	}
	for _, f := range grid.Faults() {
		// What is wrong only because a cell is still blank is no fault yet.
		places := marked(f.Cells)
		if len(blanks) > 0 && (len(places) == 0 || slices.ContainsFunc(places, func(i int) bool { return slices.Contains(blanks, i) })) {
			continue
		}
		v.Faults = append(v.Faults, fault{x.say("%s", f.Err), places})
	}
	switch {
	case len(blanks) > 0:
		v.Summary = x.say("Cells to go: %d", len(blanks)) + "\n" + x.say("Numbers missing: %d", len(v.Missing))
	case len(v.Missing) > 0:
		v.Summary = x.say("Numbers that are not on the card: %s.", listed(v.Missing))
	default:
		v.Summary = x.say("Every number is on the card.")
	}
	if len(blanks) == 0 && len(v.Faults) == 0 {
		v.File = card.String()
	}
	return x.send(v)
}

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
