package cli

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports"
)

const requestVersion = 1

// A request is a job as the store keeps it, in JSON. It needs no other file.
type request struct {
	Version int           `json:"version"`
	Game    string        `json:"game"` // its absence means Meteor Bomber
	Line    string        `json:"line"`
	Sweep   bool          `json:"sweep"`
	Cards   []requestCard `json:"cards"`

	// Any other game has one of these, and no cards here.
	Question *game.Job    `json:"question,omitempty"`
	Layouts  *layoutSweep `json:"layouts,omitempty"`

	Detail   bool             `json:"detail"`
	Readings bool             `json:"readings,omitempty"`
	Bet      int64            `json:"bet"`
	Format   reports.Format   `json:"format"`
	Language reports.Language `json:"language"`
	Threads  int              `json:"threads"`
	Memory   int64            `json:"memory"`
}

type requestCard struct {
	File    string         `json:"file"`
	Title   string         `json:"title,omitempty"`
	Text    string         `json:"text,omitempty"` // a card file, with the what-ifs applied
	Batches engine.Batches `json:"batches,omitempty"`
	Drawn   []int          `json:"drawn,omitempty"`
	Error   *wordedError   `json:"error,omitempty"`

	WhatIfs meteor.WhatIfs `json:"what_if,omitzero"` // those that the text does not show
}

// A wordedError is why a card was refused, in words that can be stored.
type wordedError struct {
	Plain string                      `json:"plain"`
	Words map[reports.Language]string `json:"words"`
}

// word leaves out the name of the file, which the card's row has already.
func word(err error) *wordedError {
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		refusal.Place.Source = ""
	}
	return inWords(err)
}

func inWords(err error) *wordedError {
	worded := &wordedError{err.Error(), map[reports.Language]string{}}
	for _, language := range []reports.Language{reports.English, reports.Japanese} {
		worded.Words[language] = language.Say(engine.Say("%s", err))
	}
	return worded
}

// inLanguage is a wordedError for a page in one language.
type inLanguage struct {
	*wordedError
	language reports.Language
}

func (e inLanguage) Error() string           { return e.Plain }
func (e inLanguage) Message() engine.Message { return engine.Say("%s", e.Words[e.language]) }

func (a *app) requestFor(j job) request {
	r := request{
		Version: requestVersion, Game: meteorgame.Game.Name, Line: j.line, Sweep: j.sweep,
		Detail: j.view.Detail, Bet: j.view.Bet, Readings: j.readings,
		Format: a.format, Language: a.language, Threads: a.threads, Memory: a.memory,
	}
	if j.game != nil {
		r.Game, r.Question, r.Layouts = j.game.Name, j.question, j.layouts
	}
	for _, e := range j.entries {
		saved := requestCard{File: e.file, Error: e.refused}
		if e.refused == nil {
			card := *e.game.Card()
			saved.Title, card.Title = card.Title, ""
			saved.WhatIfs = card.WhatIfs
			saved.Text, saved.Batches, saved.Drawn = card.String(), e.game.Batches(), e.game.Balls()
		}
		r.Cards = append(r.Cards, saved)
	}
	return r
}

// id names the work that is asked for, whatever the files are called and however it is shown.
func (r request) id() string {
	hash := sha256.New()
	fmt.Fprintln(hash, r.Sweep)
	if r.Question != nil {
		fmt.Fprintln(hash, r.Game, r.Question.Text, r.Question.Fields)
	}
	for _, l := range r.Layouts.all() {
		question := cmp.Or(l.Question, &game.Job{})
		fmt.Fprintln(hash, "swept", r.Game, question.Text, question.Fields)
	}
	for _, card := range r.Cards {
		fmt.Fprintln(hash, card.Text, card.Batches, card.Drawn)
	}
	return hex.EncodeToString(hash.Sum(nil)[:4])
}

// readRequest reports whether data is a job that this version can finish.
func readRequest(data []byte) (r request, ok bool) {
	r.Game = meteorgame.Game.Name
	ok = json.Unmarshal(data, &r) == nil && r.Version == requestVersion
	if r.Game != meteorgame.Game.Name {
		unread := func(l sweptLayout) bool { return l.Question == nil && l.Error == nil }
		return r, ok && r.described() != nil && (r.Question != nil || r.Layouts != nil) && !slices.ContainsFunc(r.Layouts.all(), unread)
	}
	return r, ok && (r.Sweep || len(r.Cards) == 1 && r.Cards[0].Error == nil)
}

// described returns the request's game, if that describes its own jobs.
func (r request) described() *game.Game {
	for _, g := range games.All {
		if g.Name == r.Game && g.Job != nil {
			return g
		}
	}
	return nil
}

// job is the inverse of requestFor.
func (r request) job() (job, error) {
	if g := r.described(); g != nil {
		return job{line: r.Line, game: g, question: r.Question, layouts: r.Layouts}, nil
	}
	j := job{line: r.Line, sweep: r.Sweep, view: meteorsheets.View{Detail: r.Detail, Bet: r.Bet}, readings: r.Readings}
	for _, saved := range r.Cards {
		e := entry{file: saved.File, refused: saved.Error}
		if e.refused == nil {
			var err error
			if e.game, err = saved.game(); err != nil {
				return job{}, err
			}
		}
		j.entries = append(j.entries, e)
	}
	return j, nil
}

func (c requestCard) game() (meteor.Game, error) {
	card, _, err := meteor.Parse([]byte(c.Text))
	if err != nil {
		return meteor.Game{}, err
	}
	card.Title, card.WhatIfs = c.Title, c.WhatIfs
	started, err := meteor.NewGame(card, c.Batches)
	if err != nil {
		return meteor.Game{}, err
	}
	return started.Draw(c.Drawn...)
}

// commandLine describes a command by its first arguments and its own flags.
func commandLine(cmd *cobra.Command, args []string) string {
	const shown = 2
	words := []string{cmd.Parent().Name(), cmd.Name()}
	for _, arg := range args[:min(len(args), shown)] {
		words = append(words, quoted(arg))
	}
	if len(args) > shown {
		words = append(words, "...")
	}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			words = append(words, "--"+flag.Name, quoted(flag.Value.String()))
		}
	})
	return strings.Join(words, " ")
}
