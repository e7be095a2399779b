package meteor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A Record is what a card file says of the game that was played on it. It changes no odds.
type Record struct {
	Bet int64 // in medals; 0 if not given

	balls          [engine.Pockets]uint8 // padded with zeros
	won            Multiple
	hasWon         bool
	inMedals       bool // won is not yet divided by Bet
	bare           bool // won is a whole number without a unit, which a player may have meant as medals
	ballsAt, wonAt engine.Place
}

// Balls returns the whole draw, or nil if it is not given.
func (r Record) Balls() (balls []int) {
	for _, ball := range r.balls {
		if ball != 0 {
			balls = append(balls, int(ball))
		}
	}
	return balls
}

// SetBalls records the balls of a valid draw, in their order.
func (r *Record) SetBalls(balls []int) {
	clear(r.balls[:])
	for i, ball := range balls {
		r.balls[i] = uint8(ball)
	}
}

// Won returns what the machine paid, or nil if it is not given.
func (r Record) Won() *Multiple {
	if !r.hasWon {
		return nil
	}
	return &r.won
}

// The limits keep the medals of any series of records within 64 bits.
const (
	maxBet          = 1_000_000
	maxWon Multiple = 1_000_000 * Bet
)

func (r *Record) set(key string, l cardfile.Line, values []cardfile.Field) (err *engine.Error) {
	if len(values) == 0 { // a line of a form that was left empty
		return nil
	}
	if key == "balls" {
		var balls []int
		balls, r.ballsAt, err = l.Balls(values)
		r.SetBalls(balls)
		return err
	}
	value, unit := withoutUnit(values)
	if value, err = l.Amounts(value, 1); err != nil {
		return err
	}
	if len(value) != 1 {
		return engine.Errorf("%s takes one value, not %d", key, len(value))
	}
	if key == "won" {
		r.hasWon, r.wonAt, r.inMedals = true, l.At(value[0]), slices.Contains(cardfile.MedalUnits, unit)
		r.won, err = cardfile.ReadPay(l, value[0], 1000*maxWon)
		r.bare = unit == "" && r.won > 0 && r.won%Bet == 0 && !strings.HasPrefix(values[0].Text, "x")
		return err
	}
	bet, ok := typed.Count(value[0].Text)
	if r.Bet = int64(bet); !ok || bet < 1 || bet > maxBet {
		return engine.Errorf("%q is not a bet of 1 to %d medals", l.Quote(value[0]), maxBet).At(l.At(value[0]))
	}
	return nil
}

// withoutUnit takes the unit off values that end in one.
func withoutUnit(values []cardfile.Field) (_ []cardfile.Field, unit string) {
	values, last := slices.Clone(values), len(values)-1
	for _, unit := range slices.Concat(cardfile.MedalUnits, []string{"bet", "x", "倍"}) {
		if number, found := strings.CutSuffix(values[last].Text, unit); found && number == "" {
			return values[:last], unit
		} else if found {
			values[last].Text = number
			return values, unit
		}
	}
	return values, ""
}

// settle turns a win in medals into a multiple of the bet, once every line has been read.
func (r *Record) settle() *engine.Error {
	if r.inMedals {
		if r.Bet == 0 || r.won%Multiple(r.Bet) != 0 {
			return engine.Errorf("a win in medals needs a bet that divides it, to two decimals").At(r.wonAt).
				WithHint("add a line like bet: 100, or give the win as a multiple of the bet, like won: 2.2")
		}
		r.won, r.inMedals = r.won/Multiple(r.Bet), false
	}
	if r.won > maxWon {
		return engine.Errorf("no card pays %s times the bet", r.won.String()).At(r.wonAt).WithHint("if these are medals, write %s medals", r.won.String())
	}
	return nil
}

// lines returns the record as lines of a card file.
func (r Record) lines() string {
	var lines strings.Builder
	if r.Balls() != nil {
		fmt.Fprintln(&lines, "balls:", cardfile.Join(r.Balls(), " "))
	}
	if r.Bet != 0 {
		fmt.Fprintln(&lines, "bet:", r.Bet)
	}
	if r.won > 0 && r.won%Bet == 0 && !r.bare {
		fmt.Fprintf(&lines, "won: %sx\n", r.won)
	} else if r.hasWon {
		fmt.Fprintln(&lines, "won:", r.won)
	}
	return lines.String()
}

// Played returns a game that has not begun, after the balls of its card's [Record].
// It refuses a record that is not a whole draw, or whose win could as well be in medals.
func (g Game) Played() (Game, error) {
	r := g.card.Record
	if r.Balls() == nil {
		return Game{}, engine.Errorf("the card has no balls line").WithHint("add the draw in its order, like balls: 24 10 1 3 4 7 9 15")
	}
	if want := g.batches.Balls(); len(r.Balls()) != want {
		return Game{}, engine.Errorf("there are %d balls, and a whole draw has %d", len(r.Balls()), want).At(r.ballsAt)
	}
	played, err := g.Draw(r.Balls()...)
	if err != nil {
		return Game{}, err
	}
	if r.bare && r.won != played.Payout() && g.card.couldPayMedals(r.won) {
		return Game{}, engine.Errorf("%s could be a multiple of the bet or a number of medals", r.won.String()).At(r.wonAt).
			WithHint("write %[1]sx for a multiple, or %[1]s medals", r.won.String())
	}
	return played, nil
}

// couldPayMedals reports whether won, read as medals, is what the card might pay on its record's bet, to
// within a medal. Without a bet there is no telling, so it holds of any win that would take an all-clear.
func (c *Card) couldPayMedals(won Multiple) bool {
	if c.Record.Bet <= 1 {
		return c.Record.Bet == 0 && won >= c.Pay.ClearBase
	}
	var step Multiple // divides every payout
	for _, pay := range append(c.Pay.Odds[:], c.Pay.ClearBase, c.Pay.ClearStep) {
		for pay != 0 {
			step, pay = pay, step%pay
		}
	}
	step *= Multiple(c.Record.Bet)
	return step > 0 && (won+Bet-1)/step > (won-Bet)/step
}

// CheckBets refuses each game that records no bet while another does, as the two cannot be
// weighed together. It has a place for every game, and passes over those that are zero.
func CheckBets(games []Game) []error {
	refusals := make([]error, len(games))
	anyBet := slices.ContainsFunc(games, func(g Game) bool { return g.card != nil && g.card.Record.Bet > 0 })
	for i, g := range games {
		if anyBet && g.card != nil && g.card.Record.Bet == 0 {
			refusals[i] = engine.Errorf("this game has no bet, and others have one").
				WithHint("give its bet, like bet: 100, or take out every bet to weigh all games alike")
		}
	}
	return refusals
}
