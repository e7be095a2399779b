package web

import (
	"cmp"
	"math/big"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// A form is what was typed into each input, by its name.
type form map[string]string

type reportLine struct {
	Report string `json:"report"`
}

// read parses an input into target, unless it was left blank.
func read[T any](f form, field string, target *T, parse func(string) (T, error)) (err error) {
	if strings.TrimSpace(f[field]) != "" {
		*target, err = parse(f[field])
	}
	return in(field, err)
}

// whole returns a parser of one whole number from low to high.
func whole(low, high int) func(string) (int, error) {
	return func(text string) (int, error) {
		numbers, err := engine.ParseNumbers(text, low, high)
		if err != nil || len(numbers) != 1 {
			return 0, engine.Refuse(engine.Unreadable, "give one whole number from %d to %d, without commas", low, high)
		}
		return numbers[0], nil
	}
}

func (s *server) stardust(x *exchange, f form) error {
	card := stardust.Card{Games: engine.Games}
	err := cmp.Or(
		read(f, "open", &card.Open, stardust.ParseOpen),
		read(f, "double", &card.Double, whole(0, stardust.Cells)),
		read(f, "games", &card.Games, whole(1, engine.MaxGames)),
	)
	if err != nil {
		return err
	}
	odds, err := enumerate.Stardust(x.Context(), card, s.Options)
	if err != nil {
		return err
	}
	return x.send(reportLine{x.html(reports.Stardust(odds))})
}

// maxCeiling is far past any real gacha's.
const maxCeiling = 1_000_000

func (s *server) gacha(x *exchange, f form) error {
	var q enumerate.GachaQuestion
	var price, budget *big.Rat
	var ceiling int
	rates, err := gacha.ParseRates(f["rates"])
	err = cmp.Or(
		in("rates", err),
		read(f, "price", &price, gacha.ParseMoney),
		read(f, "budget", &budget, gacha.ParseMoney),
		read(f, "ceiling", &ceiling, whole(1, maxCeiling)),
		read(f, "need", &q.Need, whole(1, gacha.MaxItems)),
		read(f, "copies", &q.Copies, whole(1, gacha.MaxCopies)),
		read(f, "owned", &q.Owned, gacha.ParseOwned),
	)
	if err != nil {
		return err
	}
	q.Rates, q.Ceiling = rates, int64(ceiling)
	if budget != nil {
		draws, err := gacha.Buys(budget, price)
		if err != nil {
			return in("budget", err)
		}
		q.Within = &draws
	}
	odds, err := inTurn(x.Context(), s.gachas, func() (*enumerate.GachaOdds, error) { return enumerate.Gacha(x.Context(), q, s.Options) })
	if err != nil {
		return err
	}
	return x.send(reportLine{x.html(reports.Gacha(odds, price))})
}
