package api

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
)

// A form is what was typed into each input, by its name.
type form map[string]string

// A formLine is a form's report or, after that, its picker's captions.
type formLine struct {
	Report   string            `json:"report,omitempty"`
	Captions map[string]string `json:"captions,omitempty"`
}

// form returns the route that answers a game's form with its odds.
func (s *Service) form(g *game.Game) func(context.Context, *exchange, form) error {
	turn := newLane()
	return func(ctx context.Context, x *exchange, typed form) error {
		r := &game.Request{Given: map[string][]string{}, Options: s.options, Brief: true, Place: func(f *game.Field) string { return f.Name }}
		for i, f := range g.Fields {
			if isLayout := i == 0; isLayout || strings.TrimSpace(typed[f.Name]) != "" {
				r.Given[f.Name] = []string{typed[f.Name]}
			}
		}
		result, err := inTurn(ctx, turn, func() (game.Result, error) { return g.Odds.Run(ctx, r) })
		if refusal, ok := errors.AsType[*engine.Error](err); ok {
			refusal.Cause, refusal.Fix = labelled(g, refusal.Cause), labelled(g, refusal.Fix)
		}
		if err != nil {
			return err
		}
		if err := x.send(formLine{Report: x.html(result.Page)}); err != nil || g.Captions == nil {
			return err
		}
		captions, err := g.Captions(ctx, r)
		line := formLine{Captions: map[string]string{}}
		for name, caption := range captions {
			line.Captions[name] = x.Language.Say(caption)
		}
		return cmp.Or(err, x.send(line))
	}
}

// labelled returns a message that names g's fields by their labels, as the page has no flags.
func labelled(g *game.Game, m engine.Message) engine.Message {
	m.Values = slices.Clone(m.Values)
	for _, f := range slices.Concat(g.Fields, g.Odds.Fields) {
		if i := slices.IndexFunc(m.Values, func(value any) bool { return value == engine.Field(f.Name) }); i >= 0 {
			m.Values[i] = engine.Say("“%s”", f.Label)
		}
	}
	return m
}
