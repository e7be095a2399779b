package api

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
)

const (
	formTrials = 30_000
	// settle is how long a form must stay as it is before its count begins. In a
	// browser the start of a count would hold up the answer to the next tap.
	settle = time.Second
)

// A form is what was typed into each input, by its name.
type form map[string]string

// A formLine is a form's report or, after that, its picker's captions or the progress of its count.
type formLine struct {
	report
	Estimate bool              `json:"estimate,omitempty"` // the report is sampled
	Warnings []string          `json:"warnings,omitempty"` // of the report
	Captions map[string]string `json:"captions,omitempty"`
	Share    *float64          `json:"share,omitempty"`
}

// form returns the route that answers a game's form with its odds.
func (s *Service) form(g *game.Game) func(context.Context, *exchange, form) error {
	turn := semaphore.NewWeighted(1)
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

// estimateAndCount answers for a game whose odds may take seconds. Unless they are stored it shows
// a sample, which stays if the count is past a limit, and then takes its turn among the long counts.
func (a *formAnswer) estimateAndCount(ctx context.Context, turn *semaphore.Weighted) error {
	untilCounting, giveUp := context.WithCancel(ctx)
	defer giveUp()
	stored, err := a.run(untilCounting, turn, a.game.Odds.Run, func(float64) { giveUp() })
	if err == nil {
		return a.show(ctx, stored)
	}
	refusal, refused := errors.AsType[*engine.Error](err)

	estimate, err := a.run(ctx, turn, a.game.Simulate.Run, nil)
	if err != nil {
		return err
	}
	if estimate.Estimate = true; refused {
		estimate.Warnings = append(estimate.Warnings, a.say("This is only an estimate: %s.", refusal.Cause))
		return a.show(ctx, estimate)
	}
	estimate.Share = new(0.0)
	if err := a.show(ctx, estimate); err != nil {
		return err
	}

	select {
	case <-time.After(settle):
	case <-ctx.Done():
		return ctx.Err()
	}
	// If the page has hung up, the context ends the count.
	exact, err := a.run(ctx, a.counts, a.game.Odds.Run, func(share float64) { _ = a.send(formLine{Share: &share}) })
	if err != nil {
		return err
	}
	return a.send(exact)
}

// run returns the report of a command, which first waits for its turn.
func (a *formAnswer) run(ctx context.Context, turn *semaphore.Weighted, command game.Func, progress func(share float64)) (line formLine, err error) {
	if err := turn.Acquire(ctx, 1); err != nil {
		return line, err
	}
	defer turn.Release(1)
	g, r := a.game, a.request()
	r.Options.Progress, a.warnings = progress, nil
	r.Warn = func(warning engine.Message) {
		warning = labelled(g, warning)
		a.warnings = append(a.warnings, warning)
		line.Warnings = append(line.Warnings, a.say("Warning: %s.", warning))
	}
	result, err := command(ctx, r)
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		if refusal.Place.Source == "" {
			refusal.Place.Source = a.fieldAtFault(ctx, refusal)
		}
		refusal.Cause, refusal.Hint = labelled(g, refusal.Cause), labelled(g, refusal.Hint)
	}
	if err == nil {
		line.report = a.render(result.Page)
	}
	return line, err
}

// show sends a report, and then the captions.
func (a *formAnswer) show(ctx context.Context, first formLine) error {
	if err := a.send(first); err != nil || a.game.Captions == nil {
		return err
	}
	captions, err := a.game.Captions(ctx, a.request())
	line := formLine{Captions: map[string]string{}}
	for name, caption := range captions {
		line.Captions[name] = a.Language.Say(caption)
	}
	return cmp.Or(err, a.send(line))
}

func (a *formAnswer) request() *game.Request {
	r := &game.Request{Given: map[string][]string{}, Options: a.options, Brief: true, Place: func(f *game.Field) string { return f.Name }}
	r.Sampling = func() enumerate.Sampling { return enumerate.Sampling{Trials: formTrials, Seed: 1} }
	for i, f := range slices.Concat(a.game.Fields, a.game.Odds.Fields) {
		if isLayout := i == 0; isLayout || strings.TrimSpace(a.typed[f.Name]) != "" {
			r.Given[f.Name] = []string{a.typed[f.Name]}
		}
	}
	return r
}

// fieldAtFault names the field to mark for a refusal that names none: the last without
// which the refusal goes away, or else the layout.
func (a *formAnswer) fieldAtFault(ctx context.Context, refusal *engine.Error) string {
	ctx, cancel := context.WithCancel(ctx)
	cancel() // so that each question is read, but not worked out
	for _, f := range slices.Backward(a.game.Fields[1:]) {
		r := a.request()
		if !r.Has(f) {
			continue
		}
		delete(r.Given, f.Name)
		_, err := a.game.Odds.Run(ctx, r)
		if other, ok := errors.AsType[*engine.Error](err); !ok || other.Cause.Format != refusal.Cause.Format {
			return f.Name
		}
	}
	return a.game.Fields[0].Name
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
