package api

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
)

// A form is what was typed into each input, by its name.
type form map[string]string

// A formLine is a form's report or, after that, its picker's captions or the progress of its count.
type formLine struct {
	Report   string            `json:"report,omitempty"`
	Picture  string            `json:"picture,omitempty"`
	Estimate bool              `json:"estimate,omitempty"` // the report is sampled
	Warnings []string          `json:"warnings,omitempty"` // of the report
	Captions map[string]string `json:"captions,omitempty"`
	Share    *float64          `json:"share,omitempty"`
}

// form returns the route that answers a game's form with its odds.
func (s *Service) form(g *game.Game) func(context.Context, *exchange, form) error {
	turn := newLane()
	return func(ctx context.Context, x *exchange, typed form) error {
		a := &formAnswer{Service: s, exchange: x, game: g, typed: typed}
		if g.Slow {
			return a.estimateAndCount(ctx, turn)
		}
		line, err := a.run(ctx, turn, g.Odds.Run, nil)
		if err != nil {
			return err
		}
		return a.show(ctx, line)
	}
}

// A formAnswer is the answer to one question of a form, on its way.
type formAnswer struct {
	*Service
	*exchange
	game  *game.Game
	typed form
}

// run returns the report of a command, which takes its turn in a lane.
func (a *formAnswer) run(ctx context.Context, turn lane, command game.Func, progress func(share float64)) (line formLine, err error) {
	g, r := a.game, a.request(a.game, a.typed)
	r.Options.Progress = progress
	var warnings []engine.Message
	r.Warn = func(warning engine.Message) {
		warning = labelled(g, warning)
		warnings = append(warnings, warning)
		line.Warnings = append(line.Warnings, a.say("Warning: %s.", warning))
	}
	result, err := inTurn(ctx, turn, func() (game.Result, error) { return command(ctx, r) })
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		if refusal.Place.Source == "" {
			refusal.Place.Source = a.culprit(ctx, g, a.typed, refusal)
		}
		refusal.Cause, refusal.Hint = labelled(g, refusal.Cause), labelled(g, refusal.Hint)
	}
	if err == nil {
		line.Report, line.Picture = a.html(result.Page), a.picture(result.Page, warnings)
	}
	return line, err
}

// show sends a report, and then the captions.
func (a *formAnswer) show(ctx context.Context, report formLine) error {
	if err := a.send(report); err != nil || a.game.Captions == nil {
		return err
	}
	captions, err := a.game.Captions(ctx, a.request(a.game, a.typed))
	line := formLine{Captions: map[string]string{}}
	for name, caption := range captions {
		line.Captions[name] = a.Language.Say(caption)
	}
	return cmp.Or(err, a.send(line))
}

func (s *Service) request(g *game.Game, typed form) *game.Request {
	r := &game.Request{Given: map[string][]string{}, Options: s.options, Brief: true, Place: func(f *game.Field) string { return f.Name }}
	r.Sampling = func() enumerate.Sampling { return enumerate.Sampling{Trials: formTrials, Seed: 1} }
	for i, f := range slices.Concat(g.Fields, g.Odds.Fields) {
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
