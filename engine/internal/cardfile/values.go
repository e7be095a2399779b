package cardfile

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// Pay is an amount in hundredths of the bet, which prints in bets.
type Pay interface {
	~int64
	fmt.Stringer
}

// The limits of pay.
const (
	bet         = 100
	MaxOdds     = 1000 * bet
	MaxClearPay = 10000 * bet
)

// ReadPay reads an amount from 0 to most.
func ReadPay[P Pay](l Line, value Field, most P) (P, *engine.Error) {
	n, ok := typed.Number(withoutTimes(value.Text))
	if ok && n.Mul(n, big.NewRat(bet, 1)).IsInt() && n.Cmp(big.NewRat(int64(most), 1)) <= 0 {
		return P(n.Num().Int64()), nil
	}
	return 0, engine.Errorf("%q is not a number from 0 to %s with at most two decimals", l.Quote(value), most.String()).At(l.At(value))
}

// ReadOdds fills odds, which has a place for each column. A refusal shows example.
func ReadOdds[P Pay](l Line, values []Field, odds []P, example string) (err *engine.Error) {
	if values, err = l.Amounts(values, len(odds)); err != nil {
		return err
	}
	if len(values) != len(odds) {
		return engine.Errorf("the odds take %d values, not %d", len(odds), len(values)).
			WithHint("give one for each column, like %s", example)
	}
	for x, value := range values {
		if odds[x], err = ReadPay[P](l, value, MaxOdds); err != nil {
			return err
		}
	}
	return nil
}

// ReadClearPay reads what an all-clear adds. It refuses 1.000, which may mean a thousand.
func ReadClearPay[P Pay](l Line, value Field) (P, *engine.Error) {
	pay, err := ReadPay[P](l, value, MaxClearPay)
	if whole, could := typed.Unpointed(withoutTimes(value.Text)); err == nil && could && 1000*pay <= MaxClearPay {
		return 0, engine.Errorf("the point in %s could be a decimal point, or stand between thousands", l.Quote(value)).
			At(l.At(value)).WithHint("write %s or %s", whole, pay.String())
	}
	return pay, err
}

// Count reads a whole number. It also takes 2.0, as some spreadsheets write it.
func (l Line) Count(value Field) (int, *engine.Error) {
	whole, decimals, _ := strings.Cut(value.Text, ".")
	if n, ok := typed.Count(whole); ok && strings.Trim(decimals, "0") == "" {
		return n, nil
	}
	return 0, engine.Errorf("%q is not a whole number", l.Quote(value)).At(l.At(value))
}

var japaneseChoices = map[string]string{
	"十字": "cross", "貫通": "through", "反射": "bounce", "爆弾": "bomb", "ボム": "bomb", "右": "right", "左": "left",
	"なし": "none", "下": "bottom", "上": "top",
	"四角": "square", "ひし形": "diamond", "菱形": "diamond", "横": "row", "縦": "column",
	"3x3": "square", "斜め下へ": "down", "上下に貫通": "through", "壁で反射": "bounce", "右下メテオ": "right", "左下メテオ": "left",
	"下寄り": "bottom", "上寄り": "top", "斜め一列すべて": "through", "壁で跳ね返る": "bounce", "横一列": "row", "縦一列": "column",
}

// Choice returns the index in names of the one word that values should be.
func (l Line) Choice(values []Field, names []string) (int, *engine.Error) {
	if len(values) == 1 {
		if choice := slices.Index(names, cmp.Or(japaneseChoices[values[0].Text], values[0].Text)); choice >= 0 {
			return choice, nil
		}
	}
	place := l.Whole()
	if len(values) > 0 {
		place.Start, place.End = l.At(values[0]).Start, l.At(values[len(values)-1]).End
	}
	return 0, NotOneOf(names).At(place)
}

// NotOneOf refuses a value that is none of names.
func NotOneOf(names []string) *engine.Error {
	return engine.Errorf("the value must be one of: %s", strings.Join(names, ", "))
}

// Join writes values with separator between them.
func Join[T ~int | ~int64](values []T, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprint(value)
	}
	return strings.Join(texts, separator)
}
