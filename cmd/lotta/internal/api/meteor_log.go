package api

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// maxMedals is the most that a game may win.
const maxMedals = 1_000_000_000

// A logged game is a card file with its balls, and its bet and win as they were typed.
type logged struct {
	Record string `json:"record"`
	Bet    string `json:"bet"`
	Win    string `json:"win"` // in medals
	Won    string `json:"won"` // as a card file has it
}

// A logRow is a logged game as the page shows it.
type logRow struct {
	Card  *draft `json:"card,omitempty"`
	Balls []int  `json:"balls"`
	Bet   int64  `json:"bet"`
	Win   int64  `json:"win"` // in medals: what was recorded, or else the replay's
	Fault string `json:"fault,omitempty"`
	Field string `json:"field,omitempty"` // bet or win, if the fault is there

	game meteor.Game // at its start; zero if there is a fault
	file string      // without the field at fault
}

// row plays a logged game.
func (l logged) row(x *exchange) logRow {
	row := logRow{Balls: []int{}, file: l.Record}
	card, _, err := meteor.Parse([]byte(strings.ReplaceAll(l.Record, "\ufffd", "?"))) // a stored title may be garbled
	var played meteor.Game
	if err == nil {
		_, played, err = playRecord(card)
	}
	if err != nil {
		row.Fault = x.say("the record of this game is damaged")
		return row
	}
	row.Card, row.Balls = new(meteorDraft(card)), card.Record.Balls()
	if err := row.settle(&card, l, played.Payout()); err != nil {
		row.refuse(x, err)
	}
	row.file = card.String()
	return row
}

// settle gives the typed bet and win to the row and to its card, whose replay pays payout. A refusal names the field.
func (r *logRow) settle(card *meteor.Card, l logged, payout meteor.Multiple) (err error) {
	if err := card.Set("bet", l.Bet); err != nil {
		return input.From("bet", err)
	}
	r.Bet = card.Record.Bet
	inMedals := strings.TrimSpace(l.Win) != "" && r.Bet > 0
	if inMedals {
		if r.Win, err = input.ParseWhole(strings.TrimSuffix(l.Win, "枚"), int64(0), maxMedals); err != nil {
			return input.From("win", engine.Errorf("give the WIN as a whole number of medals"))
		}
		won, ok := multipleOf(r.Win, r.Bet, payout)
		if !ok {
			return input.From("win", engine.Errorf("a BET of %d cannot win %d medals, so check both", r.Bet, r.Win))
		}
		l.Won = won.String() + "x"
	}
	if err := card.Set("won", l.Won); err != nil {
		return input.From("win", err)
	}
	if r.game, _, err = playRecord(*card); err != nil {
		return input.From("win", err)
	}
	if !inMedals {
		r.Win = medalsOf(*cmp.Or(card.Record.Won(), &payout), r.Bet)
	}
	return nil
}

// refuse words a fault without its place and hint, which are those of a file.
func (r *logRow) refuse(x *exchange, err error) {
	r.game, r.Fault = meteor.Game{}, x.say("%s", err)
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		r.Field, r.Fault = refusal.Place.Source, x.Language.Say(refusal.Cause)
	}
}

// playRecord returns the game on a card at its start, and after the balls that the card records.
func playRecord(card meteor.Card) (started, played meteor.Game, err error) {
	if started, err = meteor.NewGame(card, nil); err == nil {
		played, err = started.Played()
	}
	return started, played, err
}

// medalsOf returns what a bet wins, to the nearest medal.
func medalsOf(payout meteor.Multiple, bet int64) int64 {
	return (int64(payout)*bet + int64(meteor.Bet)/2) / int64(meteor.Bet)
}

// multipleOf returns the multiple of bet that is less than a medal from win, as it is not
// known how the machine rounds. Where several are, the replay's comes first.
func multipleOf(win, bet int64, replay meteor.Multiple) (meteor.Multiple, bool) {
	const whole = int64(meteor.Bet)
	for _, won := range []int64{int64(replay), (win*whole + bet/2) / bet} {
		if gap := won*bet - win*whole; -whole < gap && gap < whole {
			return meteor.Multiple(won), true
		}
	}
	return 0, false
}

func noBet() error { return input.From("bet", engine.Errorf("give this game's BET")) }

// checkResult answers one game, which needs a bet, with its row.
func checkResult(_ context.Context, x *exchange, l logged) error {
	row := l.row(x)
	if row.Fault == "" && row.Bet == 0 {
		row.refuse(x, noBet())
	}
	return x.send(row)
}

type gamesLine struct {
	Games  []logged `json:"games"`
	Faults []string `json:"faults"`
}

// readGames answers the bytes of a file of cards with the games that they record.
func readGames(_ context.Context, x *exchange) error {
	line, parts := gamesLine{[]logged{}, []string{}}, meteor.Split(x.Body)
	for _, part := range parts {
		card, _, err := part.Parse()
		if err != nil {
			continue
		}
		if _, _, err := playRecord(card); err != nil {
			continue
		}
		record, game := card.Record, logged{}
		if record.Bet > 0 {
			game.Bet = strconv.FormatInt(record.Bet, 10)
		}
		if won := record.Won(); won != nil {
			game.Won = won.String() + "x"
		}
		card.Record = meteor.Record{}
		card.Record.SetBalls(record.Balls())
		game.Record = card.String()
		line.Games = append(line.Games, game)
	}
	if left := len(parts) - len(line.Games); left > 0 {
		line.Faults = append(line.Faults, x.say("Cards left out, as they are faulty or lack some balls: %d.", left))
	}
	return x.send(line)
}
