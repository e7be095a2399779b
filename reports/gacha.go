package reports

import (
	"math/big"

	"github.com/lottaodds/lotta/enumerate"
	sheets "github.com/lottaodds/lotta/reports/internal/sheet/gacha"
)

func init() { register(sheets.Sheets) }

// Gacha returns the page of a complete gacha's odds, exact or sampled. The price of one draw may be nil.
func Gacha(odds *enumerate.GachaOdds, price *big.Rat) Page { return Page{sheets.Odds(odds, price)} }

// GachaPlay returns the log of one run of a complete gacha. The price of one draw may be nil.
func GachaPlay(run *enumerate.GachaRun, price *big.Rat) Page { return Page{sheets.Play(run, price)} }
