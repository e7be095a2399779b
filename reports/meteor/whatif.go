package meteor

import (
	"fmt"
	"maps"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// cardWhatIfs returns the pay and rules that are not the standard ones, and the
// chests and kinds if they are not the card's own.
func cardWhatIfs(card *meteor.Card) sheet.WhatIfs {
	whatIfs := sheet.WhatIfs{}
	maps.Insert(whatIfs, card.Changes())
	whatIfs.Note("chests", card.WhatIfs.Chests, "")
	whatIfs.Note("kinds", card.WhatIfs.Kinds, "")
	return whatIfs
}

// gameWhatIfs returns a card's what-ifs, with the batches and the balls drawn.
func gameWhatIfs(game meteor.Game) sheet.WhatIfs {
	whatIfs := cardWhatIfs(game.Card())
	whatIfs.Note("batches", game.Batches().String(), bomber.RealBatches)
	whatIfs.Note("drawn", sheet.List(game.Balls()), "")
	return whatIfs
}

// dealWhatIfs returns what sets a deal apart from the standard one.
func dealWhatIfs(deal meteor.Deal) sheet.WhatIfs {
	whatIfs, standard := sheet.WhatIfs{}, meteor.StandardDeal()
	if deal.Armed == nil { // a study of given cards needs no deal
		return whatIfs
	}
	whatIfs.Note("armed", engine.FormatRate(deal.Armed), engine.FormatRate(standard.Armed))
	whatIfs.Note("mix", mixText(deal.Mix), mixText(standard.Mix))
	whatIfs.Note("colours", strconv.Itoa(deal.Colours), strconv.Itoa(standard.Colours))
	whatIfs.Note("bias", deal.Bias.String(), standard.Bias.String())
	whatIfs.Note("chests", deal.Chests.String(), "")
	return whatIfs
}

func mixText(mix [3]int) string { return fmt.Sprintf("%d:%d:%d", mix[0], mix[1], mix[2]) }

// gameNotes state a game's what-ifs, all but the balls drawn, which open its page.
func gameNotes(game meteor.Game) []block.Block {
	whatIfs := gameWhatIfs(game)
	delete(whatIfs, "drawn")
	return rulesNotes(whatIfs)
}

// rulesNotes say what was changed, and how sure the rules are.
func rulesNotes(whatIfs sheet.WhatIfs) []block.Block {
	return append(whatIfs.Caveats(bomber.Words), block.Note(engine.Say("The rules were rebuilt from players' reports, and have not been checked on a real machine.")))
}
