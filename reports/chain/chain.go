// Package chain holds the sheets of Chain Bomber. The game is a model, and they say so beside every figure.
package chain

import (
	"fmt"
	"maps"
	"strings"

	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/chain"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
	meteorsheet "github.com/lottaodds/lotta/reports/meteor"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	return reports.Check("chain", subject(check.Odds.(*enumerate.ChainOdds)), check)
}

func subject(odds *enumerate.ChainOdds) reports.Page {
	s := newOddsSheet(odds)
	whatIfs := s.whatIfs()
	notes := whatIfs.Notes()
	whatIfs.Note("batches", s.Question.Batches.String(), "3+2+1+1+1")
	whatIfs.Note("drawn", s.drawn(), "")
	page := reports.NewPage(s.title(), whatIfs, s.position()...)
	page.Add(block.Note(engine.Say("Both sides play the model with every bomb black, before odds-ups.")), s.batchesNote())
	page.Add(notes...)
	return page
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
		return engine.Say("Chain Bomber (a model): a fresh deal in every game")
	case s.card.Title == "":
		return engine.Say("Chain Bomber (a model)")
	}
	return engine.Say("Chain Bomber (a model): %s", meteorsheet.CardName(&s.card))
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

func (s oddsSheet) drawn() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Question.Drawn), "[]"), " ", ",")
}

func (s oddsSheet) batchesNote() block.Note {
	return block.Note(engine.Say("The balls act in batches of %s.", s.Question.Batches.String()))
}

// position shows the board after the balls drawn, or at the start if coloured bombs leave that to chance.
func (s oddsSheet) position() (blocks []block.Block) {
	if s.Question.Dealt {
		return nil
	}
	grid := s.card.Grid
	if len(s.Question.Drawn) > 0 && s.coloured() {
		blocks = append(blocks, block.Paragraph(engine.Say("After the balls %s, whose bombs' colours are left to chance. The board is shown as it began.", s.drawn())))
	} else if len(s.Question.Drawn) > 0 {
		game, _ := meteor.NewGame(s.card, s.Question.Batches) // a question that has odds is valid
		game, _ = game.Draw(s.Question.Drawn...)
		grid = game.Grid()
		blocks = append(blocks, block.Paragraph(engine.Say("After the balls %s. The board is shown after the last complete batch.", s.drawn())))
	}
	return append(blocks, s.board(&grid))
}

func (s oddsSheet) board(grid *meteor.Grid) (board block.Board) {
	for y := meteor.Rows - 1; y >= 0; y-- {
		row := make([]block.Tile, chain.Columns)
		for x := range row {
			row[x] = meteorsheet.CellTile(grid[x][y])
			row[x].Sign, row[x].Glyph = "", ""
		}
		board.Rows = append(board.Rows, row)
	}
	odds := make([]block.Tile, chain.Columns)
	for x := range odds {
		if odds[x] = (block.Tile{Text: s.card.Pay.Odds[x].String(), Shape: block.Box}); grid[x][0].Colour == meteor.Empty {
			odds[x].Colour, odds[x].Marked = block.Gold, true
		}
	}
	board.Rows = append(board.Rows, odds)
	return board
}
