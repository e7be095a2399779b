package gacha

import (
	"math/big"

	"github.com/lottaodds/lotta/engine"
)

// Buys returns the whole draws that a budget buys at a price.
func Buys(budget, price *big.Rat) (int64, error) {
	if price == nil || price.Sign() <= 0 {
		return 0, engine.Errorf("a budget needs a price above 0").WithHint("give the price of one draw with %s", engine.Field("price"))
	}
	share := new(big.Rat).Quo(budget, price)
	draws := new(big.Int).Div(share.Num(), share.Denom())
	if draws.Sign() < 0 || draws.Cmp(big.NewInt(MaxDraws)) > 0 {
		return 0, engine.Errorf("the draws must be from 0 to %d, not %s", int64(MaxDraws), draws.String())
	}
	return draws.Int64(), nil
}
