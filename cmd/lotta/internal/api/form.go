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
	Warnings []string          `json:"warnings,omitempty"` // of the report
	Captions map[string]string `json:"captions,omitempty"`
}

// form returns the route that answers a game's form with its odds.
func (s *Service) form(g *game.Game) func(context.Context, *exchange, form) error {
	turn := newLane()
	return func(ctx context.Context, x *exchange, typed form) error {
		var warnings []string
		r := s.request(g, typed)
		r.Warn = func(warning engine.Message) { warnings = append(warnings, x.say("Warning: %s.", labelled(g, warning))) }
		result, err := inTurn(ctx, turn, func() (game.Result, error) { return g.Odds.Run(ctx, r) })
		if refusal, ok := errors.AsType[*engine.Error](err); ok {
			if refusal.Place.Source == "" {
				refusal.Place.Source = s.culprit(ctx, g, typed, refusal)
			}
			refusal.Cause, refusal.Fix = labelled(g, refusal.Cause), labelled(g, refusal.Fix)
		}
		if err != nil {
			return err
		}
		if err := x.send(formLine{Report: x.html(result.Page), Warnings: warnings}); err != nil || g.Captions == nil {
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

func (s *Service) request(g *game.Game, typed form) *game.Request {
	r := &game.Request{Given: map[string][]string{}, Options: s.options, Brief: true, Place: func(f *game.Field) string { return f.Name }}
	for i, f := range g.Fields {
		if isLayout := i == 0; isLayout || strings.TrimSpace(typed[f.Name]) != "" {
			r.Given[f.Name] = []string{typed[f.Name]}
		}
	}
	return r
}

// culprit names the field to mark for a refusal that names none: the last without
// which the refusal goes away, or else the layout.
func (s *Service) culprit(ctx context.Context, g *game.Game, typed form, refusal *engine.Error) string {
	ctx, cancel := context.WithCancel(ctx)
	cancel() // so that each question is read, but not worked out
	for _, f := range slices.Backward(g.Fields[1:]) {
		r := s.request(g, typed)
		if !r.Has(f) {
			continue
		}
		delete(r.Given, f.Name)
		_, err := g.Odds.Run(ctx, r)
		if other, ok := errors.AsType[*engine.Error](err); !ok || other.Cause.Format != refusal.Cause.Format {
			return f.Name
		}
	}
	return g.Fields[0].Name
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
