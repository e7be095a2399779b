package meteor

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// The words for each [Blast], [Flight] and [Kind].
var (
	blastNames  = [...]string{Square: "square", Cross: "cross"}
	flightNames = [...]string{Down: "down", Through: "through", Bounce: "bounce"}
	kindNames   = [...]string{"bomb", "right", "left"}
)

var japaneseChoices = map[string]string{
	"十字": "cross", "貫通": "through", "反射": "bounce", "爆弾": "bomb", "ボム": "bomb", "右": "right", "左": "left",
	"なし": "none", "下": "bottom", "上": "top",
}

// Set changes the card as a line of its file would, if the key is "chests",
// "odds", "all-clear", "blast" or "meteor". The key "kinds" gives every number one
// kind: "bomb", "right" or "left". A refused value changes nothing.
func (c *Card) Set(key, value string) error {
	l := line{Text: typed.Read(value)}
	values, _ := l.fields(0)
	if key == "kinds" {
		return c.setKinds(l, values)
	}
	if err := c.set(key, l, values); err != nil {
		return err
	}
	return nil
}

func (c *Card) setKinds(l line, values []field) error {
	choice, err := readChoice(l, values, kindNames[:])
	if err != nil {
		return err
	}
	for x := range Columns {
		for y := range Rows {
			if cell := &c.Grid[x][y]; cell.Number != 0 {
				cell.Kind = Bomb + Kind(choice)
			}
		}
	}
	return nil
}

func (c *Card) set(key string, l line, values []field) (err *engine.Error) {
	next, choice := *c, 0
	switch key {
	case "chests":
		next.Chests, err = readChests(l, values)
	case "odds":
		err = next.Pay.readOdds(l, values)
	case "all-clear":
		err = next.Pay.readClear(l, values)
	case "blast":
		choice, err = readChoice(l, values, blastNames[:])
		next.Rules.Blast = Blast(choice)
	case "meteor":
		choice, err = readChoice(l, values, flightNames[:])
		next.Rules.Flight = Flight(choice)
	default:
		err = engine.Refuse(engine.Unreadable, "%q is not a key", key)
	}
	if err != nil {
		return l.locate(err)
	}
	*c = next
	return nil
}

func readChests(l line, values []field) (chests Chests, err *engine.Error) {
	for _, value := range values {
		width, err := readWhole(l, value)
		if err != nil {
			return nil, err.Mend("give each chest's width from the left, like 2 1 1 1 2")
		}
		chests = append(chests, width)
	}
	return chests, chests.fault()
}

func (p *Pay) readOdds(l line, values []field) (err *engine.Error) {
	if values, err = l.amounts(values, Columns); err != nil {
		return err
	}
	if len(values) != Columns {
		return engine.Refuse(engine.Unreadable, "the odds take %d values, not %d", Columns, len(values)).
			Mend("give one for each column, like 0.8 0.6 0.4 0.2 0.4 0.6 0.8")
	}
	for x, value := range values {
		if p.Odds[x], err = readMultiple(l, value, maxOdds); err != nil {
			return err
		}
	}
	return nil
}

func (p *Pay) readClear(l line, values []field) (err *engine.Error) {
	if values, err = l.amounts(values, 3); err != nil {
		return err
	}
	if len(values) != 3 {
		return engine.Refuse(engine.Unreadable, "the all-clear takes 3 values, not %d", len(values)).
			Mend("give the base, the step and the longest chain that pays only the base, like 50 25 4")
	}
	if p.ClearBase, err = readMultiple(l, values[0], maxClearPay); err != nil {
		return err
	}
	if whole, could := typed.Unpointed(withoutTimes(values[0].text)); could && 1000*p.ClearBase <= maxClearPay {
		return engine.Refuse(engine.Unreadable, "the point in %s could be a decimal point, or stand between thousands", l.quote(values[0])).
			At(l.at(values[0])).Mend("write %s or %s", whole, p.ClearBase.String())
	}
	if p.ClearStep, err = readMultiple(l, values[1], maxClearPay); err != nil {
		return err
	}
	if p.ClearChain, err = readWhole(l, values[2]); err != nil {
		return err
	}
	if p.ClearChain > maxClearChain {
		return chainOverLimit().At(l.at(values[2]))
	}
	return nil
}

func readMultiple(l line, value field, most Multiple) (Multiple, *engine.Error) {
	n, ok := typed.Number(withoutTimes(value.text))
	if ok && n.Cmp(most.rat()) <= 0 && n.Mul(n, big.NewRat(int64(Bet), 1)).IsInt() {
		return Multiple(n.Num().Int64()), nil
	}
	return 0, engine.Refuse(engine.Unreadable, "%q is not a number from 0 to %s with at most two decimals", l.quote(value), most.String()).At(l.at(value))
}

// readWhole also takes 2.0, as some spreadsheets write it.
func readWhole(l line, value field) (int, *engine.Error) {
	whole, decimals, _ := strings.Cut(value.text, ".")
	if n, ok := typed.Count(whole); ok && strings.Trim(decimals, "0") == "" {
		return n, nil
	}
	return 0, engine.Refuse(engine.Unreadable, "%q is not a whole number", l.quote(value)).At(l.at(value))
}

func readChoice(l line, values []field, names []string) (int, *engine.Error) {
	if len(values) == 1 {
		if choice := slices.Index(names, cmp.Or(japaneseChoices[values[0].text], values[0].text)); choice >= 0 {
			return choice, nil
		}
	}
	place := l.whole()
	if len(values) > 0 {
		place.Start, place.End = l.at(values[0]).Start, l.at(values[len(values)-1]).End
	}
	return 0, notOneOf(names).At(place)
}

func notOneOf(names []string) *engine.Error {
	return engine.Refuse(engine.Unreadable, "the value must be one of: %s", strings.Join(names, ", "))
}
