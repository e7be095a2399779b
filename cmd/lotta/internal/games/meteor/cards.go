package meteor

import (
	"cmp"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// readCard returns the card that a request names.
func readCard(r *game.Request) meteor.Card { return game.ReadCard(r, card, meteor.Example, parseCard) }

// ReadCard returns the card that an argument names: a file, - for standard input, or a built-in one.
func ReadCard(r *game.Request, argument string) (meteor.Card, error) {
	r.Given[card.Name] = []string{argument}
	c := readCard(r)
	return c, r.Err()
}

func parseCard(file game.File) (meteor.Card, []engine.Message, error) {
	part, split := file.Part.(meteor.Part)
	if !split {
		parts := meteor.Split(file.Data)
		if len(parts) > 1 {
			return meteor.Card{}, nil, engine.Errorf("this holds more than one card").WithHint("lotta sweep meteor takes several")
		}
		part = parts[0]
	}
	c, warnings, err := part.Parse()
	c.Title = cmp.Or(c.Title, file.Title)
	c.WhatIfs = meteor.WhatIfs{Chests: file.WhatIfs[chests.Name], Kinds: file.WhatIfs[kinds.Name]}
	return c, warnings, err
}

func splitCards(data []byte) (parts []any) {
	for _, part := range meteor.Split(data) {
		parts = append(parts, part)
	}
	return parts
}

// readEvery reads each row of a request. One bad row refuses them all.
func readEvery[T any](r *game.Request, read func(*game.Request) T) (values []T) {
	for _, row := range r.Rows {
		if r.Err() == nil {
			own := row.Ask()
			values = append(values, read(own))
			r.FieldError(nil, input.From(row.Name, own.Err()))
		}
	}
	return values
}

// readGames returns the games of the rows that give one, and refuses more than the memory holds.
// Every card is read before any is counted, so that bad ones are known at once.
func readGames(r *game.Request, read func(*game.Request) meteor.Game) (games []meteor.Game, err error) {
	var held, walk int64
	err = r.EachRow(func(_ int, own *game.Request) error {
		g := read(own)
		if own.Err() != nil {
			return own.Err()
		}
		games = append(games, g)
		drawn := len(g.Balls())
		if held += memoryPerSwept; drawn > 0 {
			held += memoryPerSwept
		}
		if engine.Draws(engine.Pockets-drawn, g.Batches().Balls()-drawn) > smallWalk {
			walk = memoryOfWalk
		}
		return nil
	})
	return games, cmp.Or(err, r.CheckMemory(len(r.Rows), held+walk))
}

// What work holds until its page is written, in bytes, as measured.
const (
	memoryPerDealt     = 4 << 10
	memoryPerSwept     = 12 << 10 // and as much again for a game under way, which may have the odds after each next ball
	memoryPerPublished = 1 << 20  // with its pages in every format
	memoryOfWalk       = 96 << 20 // of one with more than smallWalk draws
	smallWalk          = 10_000_000
)

// badCards is how a command with bad cards ends, once it has printed their rows. It is nil if there are none.
func badCards(r *game.Request) error {
	if r.Refused() == 0 {
		return nil
	}
	return engine.Errorf("%d of the %d cards could not be used", r.Refused(), len(r.Rows))
}
