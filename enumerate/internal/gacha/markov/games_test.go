package markov

import (
	"math/big"
	"math/rand/v2"

	"github.com/lottaodds/lotta/engine/gacha"
)

// RandomGame returns a valid, unfinished game of up to three items, under any mix of the rules.
func RandomGame(random *rand.Rand) gacha.Game {
	maybe := func(most int) int { return random.IntN(2) * (1 + random.IntN(most)) }
	for {
		items, whole := 1+random.IntN(3), 4+random.Int64N(5)
		rates := func() (rates []*big.Rat) {
			for range items {
				rates = append(rates, big.NewRat(random.Int64N(4), whole))
			}
			return rates
		}
		g := gacha.Game{Rates: rates(), Need: maybe(items), Bundle: maybe(5), Ceiling: int64(maybe(9))}
		for range items {
			g.CopiesOf, g.Owned = append(g.CopiesOf, 1+random.IntN(3)), append(g.Owned, maybe(2))
		}
		switch random.IntN(7) {
		case 0:
			g.Box, g.Ceiling = int(whole)*(1+random.IntN(3)), 0
		case 1:
			for item := range g.Rates {
				g.Rates[item] = big.NewRat(1, whole)
			}
			g.Pack = 1 + random.IntN(4)
		case 2:
			g.LastSlot = rates()
		default:
			g.Hit = new(big.Rat).Add(g.Total(), big.NewRat(int64(maybe(3)), 11))
			g.Pity, g.Guarantee, g.Since = maybe(6), maybe(1) == 1, maybe(5)
			g.Guaranteed = g.Guarantee && maybe(1) == 1
			for stage := range maybe(3) {
				g.SoftPity = append(g.SoftPity, gacha.Stage{From: 1 + 2*stage + random.IntN(2), Rise: big.NewRat(random.Int64N(3), 4+random.Int64N(9))})
			}
			if g.SureBy = maybe(9); g.SureBy > 0 && random.IntN(4) > 0 {
				g.Owned = nil
			}
		}
		if g.Validate() == nil && g.Missing() > 0 {
			return g
		}
	}
}
