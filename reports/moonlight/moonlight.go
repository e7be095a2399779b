// Package moonlight holds the sheets of the Moonlight Wonder Chance.
package moonlight

import (
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	p := check.Odds.(*enumerate.MoonlightOdds).Question.Position
	whatIfs := lengthWhatIfs(p.Rules)
	page := reports.NewPage(title(p.Layout), whatIfs, subject(p)...)
	whatIfs.Note("bomb", p.Rules.Bomb.String(), moonlight.Anywhere.String())
	whatIfs.Note("games", strconv.Itoa(p.Rules.Games), strconv.Itoa(engine.Games))
	whatIfs.Note("game", strconv.Itoa(p.Game), "0")
	whatIfs.Note("drawn", sheet.List(p.Drawn), "")
	page.Add(block.Paragraph(engine.Say("Games: %d.", p.Rules.Games)))
	return reports.Check("moonlight", page, check)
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

// subject returns the board as it stands, and all else that the title leaves out.
func subject(p moonlight.Position) []block.Block {
	blocks := append(lengthWhatIfs(p.Rules).Caveats(words), boardNow(p))
	if p.UnderWay() {
		blocks = append(blocks, block.Caveat(sheet.UnderWay(p.Game, p.Rules.Games, len(p.Drawn))))
	}
	if later, games := p.Later(); games > 0 && later.Rules.Bomb != p.Rules.Bomb {
		blocks = append(blocks, block.Note(engine.Say("The bomb is this game's alone. In the games to come it is on a random balloon.")))
	} else if p.Rules.Bomb == moonlight.NoBomb {
		blocks = append(blocks, block.Caveat(engine.Say("This is a what-if: no game has a bomb.")))
	}
	return blocks
}

// boardNow draws the balloons that are left with the reach, which only a known bomb settles.
func boardNow(p moonlight.Position) block.Block {
	if len(p.Drawn) == 0 {
		return scene{layout: p.Layout, grid: moonlight.NewGrid(p.Rules.Bomb)}.board(bombCaption(p.Rules.Bomb))
	}
	if last, known := p.LastStep(); known {
		return stepBoard(p.Layout, last)
	}
	return block.Paragraph(engine.Say("This game's bomb was not given, so these are means over its 16 places."))
}

var words = sheet.Words{"balls": engine.Say("Balls in a game")}

// lengthWhatIfs holds the balls of a game, if they are not those of the real one.
func lengthWhatIfs(rules moonlight.Rules) sheet.WhatIfs {
	whatIfs := sheet.WhatIfs{}
	whatIfs.Note("balls", strconv.Itoa(rules.Balls), strconv.Itoa(engine.Balls))
	return whatIfs
}
