// Package chain holds the sheets of Chain Bomber. The game is a model, and they say so beside every figure.
package chain

import (
	"maps"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page that sets a game's exact odds beside a sample.
func Check(check *enumerate.Check) reports.Page {
	s := newOddsSheet(check.Odds.(*enumerate.ChainOdds))
	whatIfs := s.whatIfs()
	whatIfs.Note("batches", s.Question.Batches.String(), bomber.RealBatches)
	whatIfs.Note("drawn", sheet.List(s.Question.Drawn), "")
	page := reports.NewPage(s.title(), whatIfs, s.position()...)
	page.Add(block.Note(engine.Say("Both sides play with every bomb black, before odds-ups.")))
	page.Add(s.caveats()...)
	return reports.Check("chain", page, check)
}

// An oddsSheet is odds on their way to a page.
type oddsSheet struct {
	*enumerate.ChainOdds
	sampled bool
	card    meteor.Card // that plays as the question's does with black bombs
}

func newOddsSheet(odds *enumerate.ChainOdds) oddsSheet {
	return oddsSheet{odds, odds.Sampling.Trials > 0, odds.Question.Card.Meteor()}
}

func (s oddsSheet) title() engine.Message {
	switch {
	case s.Question.Dealt:
		return engine.Say("Chain Bomber: a fresh deal in every game")
	case s.card.Title == "":
		return engine.Say("Chain Bomber")
	}
	return engine.Say("Chain Bomber: %s", bomber.CardName(s.card.Title))
}

// coloured reports whether the figures come from bombs that are not all black.
func (s oddsSheet) coloured() bool { return s.sampled && !s.Question.Card.AllBlack() }

// whatIfs returns the changes to the pay and bombs that the figures follow.
func (s oddsSheet) whatIfs() sheet.WhatIfs {
	whatIfs := maps.Collect(s.Question.Card.Changes())
	if !s.coloured() {
		maps.DeleteFunc(whatIfs, func(key, _ string) bool { return key != "odds" && key != "all-clear" })
	}
	return whatIfs
}

func (s oddsSheet) caveats() []block.Block {
	whatIfs := s.whatIfs()
	whatIfs.Note("batches", s.Question.Batches.String(), bomber.RealBatches)
	return append(whatIfs.Caveats(bomber.Words),
		block.Caveat(engine.Say("This is a model. Little is known of the real game, and no rule was checked on a machine.")))
}

// position shows the board after the balls drawn, or at the start if coloured bombs leave that to chance.
func (s oddsSheet) position() (blocks []block.Block) {
	if s.Question.Dealt {
		return nil
	}
	grid := s.card.Grid
	if len(s.Question.Drawn) > 0 && s.coloured() {
		blocks = append(blocks, block.Paragraph(engine.Say("After the balls %s, whose bombs' colours are left to chance. The board is shown as it began.", sheet.List(s.Question.Drawn))))
	} else if len(s.Question.Drawn) > 0 {
		game, _ := meteor.NewGame(s.card, s.Question.Batches) // a question that has odds is valid
		game, _ = game.Draw(s.Question.Drawn...)
		grid = game.Grid()
		blocks = append(blocks, block.Paragraph(engine.Say("After the balls %s. The board is shown after the last complete batch.", sheet.List(s.Question.Drawn))))
	}
	board, odds := bomber.Board(grid, chain.Columns, false), make([]block.Tile, chain.Columns)
	for x := range odds {
		odds[x] = bomber.Chest(s.card.Pay.Odds[x], 1, grid[x][0].Colour == meteor.Empty)
	}
	board.Rows = append(board.Rows, odds)
	return append(blocks, board)
}
