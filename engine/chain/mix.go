package chain

import (
	"math/big"
	"math/rand/v2"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// A mix says how often a bomb has each colour.
type mix struct {
	text    string             // as a card file spells it
	weights [bombColours]int64 // in lowest terms, so that equal mixes play the same games from a seed
}

var allBlack = mix{"1 0 0 0", [bombColours]int64{black: 1}}

// A weight is at most maxWeight, in steps of 1/weightParts.
const (
	maxWeight   = 1_000_000
	weightParts = 10_000
)

// pick returns the colour of one bomb.
func (m *mix) pick(random *rand.Rand) (colour int) {
	var total int64
	for _, weight := range m.weights {
		total += weight
	}
	for roll := random.Int64N(total); roll >= m.weights[colour]; colour++ {
		roll -= m.weights[colour]
	}
	return colour
}

// readMix also takes the weights as a ratio or as percentages: 80:8:7:5 or 80% 8% 7% 5%.
func readMix(values []cardfile.Field) (m mix, err *engine.Error) {
	var parts []string
	for _, value := range values {
		if value.Text == "" {
			return m, badWeights()
		}
		parts = append(parts, strings.FieldsFunc(value.Text, func(r rune) bool { return r == ':' || r == '%' })...)
	}
	if len(parts) != bombColours {
		return m, badWeights()
	}
	var common big.Int
	for colour, part := range parts {
		weight, ok := typed.Decimal(part)
		if !ok || weight.Cmp(big.NewRat(maxWeight, 1)) > 0 || !weight.Mul(weight, big.NewRat(weightParts, 1)).IsInt() {
			return m, badWeights()
		}
		m.weights[colour] = weight.Num().Int64()
		common.GCD(nil, nil, &common, weight.Num())
	}
	if common.Sign() == 0 {
		return m, badWeights()
	}
	for colour := range m.weights {
		m.weights[colour] /= common.Int64()
	}
	if m.text = strings.Join(parts, " "); m.weights == allBlack.weights {
		return allBlack, nil
	}
	return m, nil
}

func badWeights() *engine.Error {
	return engine.Errorf("the bombs' weights are four numbers from 0 to %d with at most four decimals, not all zero", maxWeight).
		WithHint("give those of black, red, blue and rainbow, like 80 8 7 5")
}
