// Package sheet holds what the sheets of all games share. A sheet turns a result
// into a [Page] of blocks, and knows no format or language.
//
// Each game's sheets are in a folder below, with all of its Japanese in ja.json.
package sheet

import (
	"context"
	"io"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// A Page is a result on its way to a renderer.
type Page struct {
	Title  engine.Message
	Blocks []block.Block
	Data   any // marshals to the page's JSON object, whatever the language
	// Rows, if set, is what CSV writes in place of the blocks: every column, for programs to read.
	Rows *block.Table
	// Exact says, for data that embeds no [Method], that only figures with an interval are sampled.
	Exact bool
	// Preview, if set, is what a link to the page's HTML shows.
	Preview *block.Preview
}

// Streamed data may be too large to marshal whole, and writes itself piece by piece.
type Streamed interface{ WriteJSON(io.Writer) error }

// New returns a page.
func New(title engine.Message, data any, blocks ...block.Block) Page {
	return Page{Title: title, Blocks: blocks, Data: data}
}

// Add appends blocks to the page.
func (p *Page) Add(blocks ...block.Block) { p.Blocks = append(p.Blocks, blocks...) }

// Figures returns the page's headline figures, which are its first.
func (p Page) Figures() block.Figures {
	for _, b := range p.Blocks {
		if figures, ok := b.(block.Figures); ok {
			return figures
		}
	}
	return nil
}

// A Game is one game's part in the sheets that are reached by its odds or its name.
type Game struct {
	Name string
	// Subject returns a page that says what was checked, if odds are this game's. Its data is its [WhatIfs].
	Subject func(odds enumerate.Odds) (Page, bool)
	// Odds returns the page of odds that are this game's. It is nil if package reports has a function for that.
	Odds func(odds enumerate.Odds) (Page, bool)
	// Tables solves the game's reference tables. It is nil if there are none.
	Tables func(context.Context, enumerate.Options) ([]NamedPage, error)
	// TablesOf names the game whose tables hold this one's, if it has none of its own.
	TablesOf string
}

// Of makes a [Game.Subject] or [Game.Odds] from a sheet of the game's own odds.
func Of[O enumerate.Odds](sheet func(O) Page) func(enumerate.Odds) (Page, bool) {
	return func(odds enumerate.Odds) (Page, bool) {
		if own, ok := odds.(O); ok {
			return sheet(own), true
		}
		return Page{}, false
	}
}

// WinName names the chance of winning a Wonder Chance within games.
func WinName(games int) engine.Message {
	if games == 1 {
		return engine.Say("Win in one game")
	}
	return engine.Say("Win within %d games", games)
}

// UnderWay says how far a Wonder Chance has got: to one of its games, of which some balls are gone.
func UnderWay(game, games, balls int) block.Paragraph {
	return block.Paragraph(engine.Say("Game %d of %d. Balls gone: %d.", game, games, balls))
}

// Sentences joins messages into running text.
func Sentences(first engine.Message, more ...engine.Message) engine.Message {
	for _, next := range more {
		first = engine.Say("%[1]s %[2]s", first, next)
	}
	return first
}
