package moonlight

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Odds returns the page of a Moonlight layout's odds, exact or sampled.
func Odds(odds *enumerate.MoonlightOdds) reports.Page {
	rules := odds.Rules
	clearBy := block.Bars{Table: block.Table{Columns: []engine.Message{engine.Say("Ball"), engine.Say("Clear by then")}}}
	for i, chance := range odds.ClearBy {
		if chance.Value() > 0 || i+1 == rules.Balls {
			clearBy.Add(chance.Value(), block.Count(i+1), block.Chance(chance))
		}
	}
	page := reports.NewPage(title(odds.Layout), oddsDataOf(odds),
		scene{layout: odds.Layout, grid: moonlight.NewGrid(rules.Bomb)}.board(bombCaption(rules.Bomb)),
		append(block.Figures{
			{Name: sheet.WinName(rules.Games), Value: block.Chance(odds.Win), Lead: true},
			{Name: engine.Say("Clear in one game"), Value: block.Chance(odds.Clear)},
			{Name: engine.Say("Apple in one game (exact)"), Value: block.Chance(odds.Apple)},
		}, ranks(odds)...),
	)
	if _, _, placed := rules.Bomb.Cell(); placed && rules.Games > 1 {
		page.Add(block.Note(engine.Say("The bomb is put there in every game, but a real one is placed anew. For a bomb seen in this game alone, give the game's number with %s.", engine.Field("game"))))
	}
	page.Add(block.Heading(engine.Say("Ball by ball")), clearBy)
	if odds.Sampling.Trials > 0 {
		page.Add(lengthWhatIfs(rules).Notes()...)
		page.Add(sheet.SamplingNote(odds.Sampling))
		return page
	}
	page.Add(block.Heading(engine.Say("One arrow more or less")), arrowTable(odds))
	if len(odds.Bombs) > 0 {
		page.Add(block.Heading(engine.Say("Clear in one game, by the bomb's place")), bombTable(odds.Bombs))
	}
	page.Add(lengthWhatIfs(rules).Notes()...)
	page.Add(block.Note(engine.Say("Exact, over every ordered draw. It is assumed that balls act one at a time, and that every game has the same layout.")))
	return page
}

func ranks(odds *enumerate.MoonlightOdds) block.Figures {
	if odds.Rank.Of == 0 {
		return nil
	}
	place := func(rank enumerate.Rank) block.Value {
		value := block.Count(rank.Place)
		value.Aside = engine.Say("of %s layouts", block.Count(rank.Of))
		return value
	}
	return block.Figures{{Name: engine.Say("Rank among all"), Value: place(odds.Rank)}, {Name: engine.Say("Rank with as many arrows"), Value: place(odds.PeerRank)}}
}

func title(layout moonlight.Layout) engine.Message {
	switch layout {
	case 0:
		return engine.Say("Moonlight: no arrows")
	case moonlight.All:
		return engine.Say("Moonlight: all 16 arrows")
	}
	return engine.Say("Moonlight: arrows %s", layout.String())
}

// arrowTable lists the missing arrows, then those present, each with the weightiest first.
func arrowTable(odds *enumerate.MoonlightOdds) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Change"), engine.Say("Win rate"), engine.Say("Points")}}
	arrows := slices.SortedStableFunc(slices.Values(odds.Arrows), func(a, b enumerate.ArrowWorth) int {
		return cmp.Compare(b.Win.Value(), a.Win.Value())
	})
	for _, present := range []bool{false, true} {
		for _, worth := range arrows {
			if odds.Layout.Has(worth.Arrow) != present {
				continue
			}
			name, change := engine.Say("Add arrow %d", worth.Arrow), worth.Win.Fraction()
			if present {
				name, change = engine.Say("Remove arrow %d", worth.Arrow), change.Neg(change)
			}
			win := figure.Exact(new(big.Rat).Add(odds.Win.Fraction(), change))
			points, _ := change.Mul(change, big.NewRat(100, 1)).Float64()
			table.Add(block.Words(name), block.Rate(win), block.Number(block.Float(points), 2))
		}
	}
	return table
}

func bombTable(bombs []enumerate.BombOdds) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Row")}}
	for i := range moonlight.Size {
		table.Columns = append(table.Columns, engine.Say("Column %d", i+1))
		table.Add(block.Count(i + 1))
	}
	for _, bomb := range bombs {
		row, _, _ := bomb.Bomb.Cell()
		table.Rows[row-1] = append(table.Rows[row-1], block.Rate(bomb.Clear))
	}
	return table
}
