package meteor

import (
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

func title(card *meteor.Card) engine.Message {
	if card.Title == "" {
		return engine.Say("Meteor Bomber")
	}
	return engine.Say("Meteor Bomber: %s", bomber.CardName(card.Title))
}

// batchName names the batch at index, from 0, as players do: 3rdロッタ.
func batchName(index int) engine.Message {
	suffix := "th" // there are at most ten
	if index < 3 {
		suffix = [...]string{"st", "nd", "rd"}[index]
	}
	return engine.Say("%s batch", strconv.Itoa(index+1)+suffix)
}

// newlyOpen returns the chests, counted from 1, that opened between two moments of a game.
func newlyOpen(before, after meteor.Game) []int {
	chests := []int{}
	for i, open := range after.Outcome().Open {
		if open && !before.Outcome().Open[i] {
			chests = append(chests, i+1)
		}
	}
	return chests
}

// opening words what a batch opened.
func opening(before, after meteor.Game) block.Value {
	if after.Outcome().Clear && !before.Outcome().Clear {
		return block.Words(engine.Say("All-clear!"))
	}
	return block.Text(sheet.List(newlyOpen(before, after)))
}

func multiple(m meteor.Multiple) block.Value { return sheet.Pay(int64(m)) }

// inMedals is what a multiple pays on a bet. Fractions of a medal are kept.
func inMedals(m meteor.Multiple, bet int64) float64 {
	return float64(m) * float64(bet) / float64(meteor.Bet)
}

func medals(m meteor.Multiple, bet int64) block.Value {
	return block.Money(block.Float(inMedals(m, bet)))
}
