package cli

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// A layoutSweep is a sweep of any game but Meteor Bomber. The store keeps it as JSON, so its keys are fixed.
type layoutSweep struct {
	Flags   string        `json:"flags"` // as they were typed
	Layouts []sweptLayout `json:"layouts"`
}

// all returns the layouts of s, which may be nil.
func (s *layoutSweep) all() []sweptLayout {
	if s == nil {
		return nil
	}
	return s.Layouts
}

type sweptLayout struct {
	File     string       `json:"file"`               // the layout as it was typed
	Question *game.Job    `json:"question,omitempty"` // if the game describes its jobs
	Error    *wordedError `json:"error,omitempty"`

	flagFault error // what Error words, if it blames a flag
}

// sweepGame makes the sweep of a game from its description.
func (a *app) sweepGame(g *game.Game) *cobra.Command {
	layout := g.Fields[0]
	cmd := &cobra.Command{
		Use: g.Name + " " + layout.Argument + "...", Short: a.language.Say(g.Summary), Example: g.Sweep,
		Long: a.say("Give one row for each %s, as lotta odds %s takes it. Put quotes around one that has a space. A bad one is reported in its row and does not stop the rest.", layout.Argument, g.Name),
		Args: cobra.MinimumNArgs(1), ValidArgsFunction: completeArgument(layout.Choices),
	}
	part := a.shardFlag(cmd)
	fields := slices.Concat(g.Fields[1:], g.Odds.Fields)
	r := a.addFields(cmd, fields)
	r.Warn = a.warnOnce()
	ask := func(l sweptLayout, options enumerate.Options) *game.Request {
		own := *r
		own.Given, own.Options = maps.Clone(r.Given), options
		own.Given[layout.Name] = []string{l.File}
		return &own
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		layouts, err := a.listLayouts(layout, args, *part)
		if err != nil {
			return err
		}
		s := &layoutSweep{typedFlags(fields, r), layouts}
		j := job{line: commandLine(cmd, args), game: g, layouts: s}
		if g.Job == nil {
			if err := a.checkMemory(j.size(), j.memory()); err != nil {
				return err
			}
			return cmp.Or(a.printSweep(cmd.Context(), g, s, a.options(), ask), j.refusal())
		}
		if err := a.readQuestions(g, layouts, ask); err != nil {
			return err
		}
		return a.runJob(cmd.Context(), j)
	}
	return cmd
}

// An asker returns the request for one layout of a sweep.
type asker func(sweptLayout, enumerate.Options) *game.Request

// askAgain is the [asker] for layouts whose questions have been read.
func askAgain(l sweptLayout, options enumerate.Options) *game.Request {
	return l.Question.Request(options)
}

// readQuestions gives each layout its question or its error, before any work is done.
func (a *app) readQuestions(g *game.Game, layouts []sweptLayout, ask asker) error {
	for i := range layouts {
		l := &layouts[i]
		if l.Error != nil {
			continue
		}
		r := ask(*l, enumerate.Options{})
		if question := g.Job(r); r.Err() == nil {
			l.Question = &question
		} else if err := a.refuseLayout(l, r.Err()); err != nil {
			return err
		}
	}
	return nil
}

// listLayouts returns a shard of the layouts that args give for the field f.
func (a *app) listLayouts(f *game.Field, args []string, s shard) (layouts []sweptLayout, err error) {
	var files []cardFile
	for _, arg := range args {
		named := []cardFile{{name: arg}}
		if f.File {
			named = expand([]string{arg})
		}
		if f.Spaced && isPattern(arg) && named[0].err != nil { // it may be typed out, as 5*2.4% is
			named[0].err = nil
		}
		files = append(files, named...)
	}
	from, to := s.of(len(files))
	if to-from > maxCards {
		return nil, tooManyCards(to - from)
	}
	for _, file := range files[from:to] {
		l := sweptLayout{File: file.name}
		if err := cmp.Or(a.refuseOverwriting(file.name), a.refuseLayout(&l, file.err)); err != nil {
			return nil, err
		}
		layouts = append(layouts, l)
	}
	return layouts, nil
}

// refuseLayout keeps a refusal as the error of a layout's row. Any other error, or nil, it returns.
func (a *app) refuseLayout(l *sweptLayout, err error) error {
	refusal, ok := errors.AsType[*engine.Error](err)
	if !ok {
		return err
	}
	if strings.HasPrefix(refusal.Place.Source, "--") {
		l.Error, l.flagFault = inWords(err), err
	} else {
		l.Error = word(err)
		a.warn(engine.Say("%s: %s", l.File, l.Error.Words[a.language]))
	}
	return nil
}

// printSweep answers the request that ask makes of each layout without an error, and prints all their rows.
func (a *app) printSweep(ctx context.Context, g *game.Game, s *layoutSweep, options enumerate.Options, ask asker) error {
	rows, each := make([]reports.Swept, len(s.Layouts)), options
	each.Note = nil
	for i := range s.Layouts {
		l := &s.Layouts[i]
		if options.Progress != nil {
			each.Progress = func(share float64) { options.Progress((float64(i) + share) / float64(len(rows))) }
			each.Progress(0)
		}
		if rows[i].Layout = l.File; l.Error == nil {
			r := ask(*l, each)
			r.Brief = true
			result, err := g.Odds.Run(ctx, r)
			if err := cmp.Or(ctx.Err(), a.refuseLayout(l, err)); err != nil {
				return err
			}
			rows[i].Page = result.Page
		}
		if l.Error != nil {
			rows[i].Page, rows[i].Err = reports.Page{}, inLanguage{l.Error, a.language}
		}
	}
	if err := s.flagFault(); err != nil {
		return err
	}
	return a.printTo(untilInterrupted{ctx, a.stdout}, reports.Sweep(g.Summary, s.Flags, rows))
}

// flagFault returns a flag's fault if no layout has odds. One that suits some layouts is a fault of the others' rows.
func (s *layoutSweep) flagFault() (err error) {
	for _, l := range s.Layouts {
		if l.Error == nil {
			return nil
		}
		err = cmp.Or(err, l.flagFault)
	}
	return err
}

// refusal is [job.refusal] for layouts.
func (s *layoutSweep) refusal() error {
	bad := 0
	for _, l := range s.Layouts {
		if l.Error != nil {
			bad++
		}
	}
	if bad == 0 {
		return nil
	}
	return afterResult{engine.Errorf("%d of the %d layouts could not be used", bad, len(s.Layouts))}
}

// typedFlags spells those of fields that a request was given.
func typedFlags(fields []*game.Field, r *game.Request) string {
	var words []string
	for _, f := range fields {
		for _, text := range r.Given[f.Name] {
			if f.Switch {
				words = append(words, strings.TrimSuffix("--"+f.Name+"="+text, "=true"))
			} else {
				words = append(words, "--"+f.Name, quoted(text))
			}
		}
	}
	return strings.Join(words, " ")
}

// warnOnce returns a function that warns, but not twice of the same, as of a flag that every layout reads.
func (a *app) warnOnce() func(engine.Message) {
	given := map[string]bool{}
	return func(m engine.Message) {
		if !given[m.String()] {
			given[m.String()] = true
			a.warn(m)
		}
	}
}
