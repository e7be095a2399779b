// Package game says how a game is described. The commands, their help and
// completion, the page's forms and the list of reference tables all come from
// the descriptions, which are in the folders of package games.
package game

import (
	"context"
	"io/fs"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// A Game is all that the commands and the page know of a game.
type Game struct {
	Name          string
	Summary, Help engine.Message // one line, and what follows it in the game's own help
	Tab           engine.Message // names its form on the page; zero if its views are made by hand
	Fields        []*Field       // of all its commands; the first is the layout

	Odds, Simulate, Check, Play Command
	// Sweep needs only an Example, and then runs Odds on each layout. If it has a Run, its first field is the layouts.
	Sweep Command
	// Commands are those that no other game has.
	Commands []Command

	// Tables solves its reference tables. It is nil if it has none, or shares those of the game that TablesOf names.
	Tables   TablesFunc
	TablesOf string
	// UserTables reads a user's layouts, which are the request's rows, and returns what solves their pages. One game has it.
	UserTables func(*Request) TablesFunc

	// Question is set if odds and sweep may take long enough to be listed and resumed. It reads the fields of odds.
	Question func(*Request) Question
	// Slow is set if odds may take seconds, and tell of their progress. The form then shows a sample first.
	Slow bool
	// Trials is the help of --trials for a game that picks its own default.
	Trials engine.Message
	// Picker is set if the game's form has a part of its own. It holds picker.html, picker.js and picker.css.
	Picker fs.FS
	// Captions gives the picker's texts, by their names.
	Captions func(context.Context, *Request) (map[string]engine.Message, error)
}

// A TablesFunc solves pages of the reference tables.
type TablesFunc = func(context.Context, enumerate.Options) ([]reports.NamedPage, error)

// A Command is one thing that can be asked of a game. Odds, simulate, check and play
// take the game's summary, and their help and fields follow the game's.
type Command struct {
	Run           Func // nil if the game has no such command
	Summary, Help engine.Message
	Example       string // command lines, the plainest first
	Fields        []*Field
	Picture       bool // one picture can stand for its report, as it always can for odds, simulate and sweep
	Many          bool // it takes many of the game's layouts, as the rows of its request

	// These are for [Game.Commands].
	Name       string
	Heading    engine.Message // if set, the game's name is typed after Name, and this sums up Name alone
	ForPlayers bool           // the help lists it among the first
}

// A Field is one input: a flag or argument of a command, and perhaps a part of a form.
type Field struct {
	Name    string
	Default string   // read in place of an input that is not given
	Choices []string // offered by completion, and the only ones that a form offers

	Help     engine.Message // of a flag, with its value's name in backquotes
	Letter   string         // the flag's short name; may be empty
	Switch   bool           // the flag takes no value
	AddsUp   bool           // the flag may be repeated, and all its values count; any other is refused the second time
	Argument string         // if set, this is no flag but the argument of that name, in brackets if optional
	File     bool           // it may name a file, and so in a sweep a folder or a pattern
	Spaced   bool           // the argument is a list that a shell may have split at its spaces

	MaxSize int64                   // of the file that [Request.File] reads, in bytes
	Split   func(data []byte) []any // is set if a file may hold several layouts, and returns each as a [File.Part]

	Label       engine.Message // zero if forms do not have the field
	Hint, Blank engine.Message // shown under the input, and in it while it is empty
	Start       string         // what a form holds at first, if not Default
	Keyboard    string         // a phone's, as HTML's inputmode names it
	Lines       bool           // a form takes several lines, as of a pasted table
}

// Many returns the argument that takes any number of f's values, which a request has as its rows.
func (f Field) Many() *Field {
	f.Argument += "..."
	return &f
}

// IsMany reports whether f comes from [Field.Many].
func (f Field) IsMany() bool { return strings.Contains(f.Argument, "...") }

// Optional returns f as an argument that may be left out.
func (f Field) Optional() *Field {
	f.Argument = "[" + f.Argument + "]"
	return &f
}

// A Func answers a request.
type Func func(context.Context, *Request) (Result, error)

// A Result is a command's answer.
type Result struct {
	Page    reports.Page // zero if the answer went to [Request.Print]
	Fault   error        // ends the command after the page is printed, as when a check disagrees
	Partial bool         // the fault has cut the page short, so it must replace no file
}

// A Failure is an error that is not the user's fault, in words that can be translated.
type Failure engine.Message

// Message returns the failure's words.
func (f Failure) Message() engine.Message { return engine.Message(f) }
func (f Failure) Error() string           { return f.Message().String() }

// Ask returns the Func that reads a question and, if no field is at fault, answers it.
func Ask[Q any](read func(*Request) Q, answer func(context.Context, Q, *Request) (Result, error)) Func {
	return func(ctx context.Context, r *Request) (Result, error) {
		question := read(r)
		if r.Err() != nil {
			return Result{}, r.Err()
		}
		return answer(ctx, question, r)
	}
}

// Report puts odds on their sheet, unless err is set.
func Report[O any](sheet func(O) reports.Page, odds O, err error) (Result, error) {
	if err != nil {
		return Result{}, err
	}
	return Result{Page: sheet(odds)}, nil
}

// Checked puts a check on its sheet, unless err is set. A check that disagrees is a failure.
func Checked(sheet func(*enumerate.Check) reports.Page, check *enumerate.Check, err error) (Result, error) {
	if err != nil {
		return Result{}, err
	}
	result := Result{Page: sheet(check)}
	if len(check.Disagreements()) > 0 {
		result.Fault = Failure(engine.Say("the exact and sampled figures disagree; if they do with another seed too, please report it"))
	}
	return result, nil
}

// Exact returns the Func of odds for a game whose question is an [enumerate.Question].
func Exact[Q enumerate.Question, O enumerate.Odds](read func(*Request) Q, solve func(context.Context, Q, enumerate.Options) (O, error), sheet func(O) reports.Page) Func {
	return Ask(read, func(ctx context.Context, question Q, r *Request) (Result, error) {
		odds, err := solve(ctx, question, r.Options)
		return Report(sheet, odds, err)
	})
}

// Simulate returns the Func of simulate for a game whose question is an [enumerate.Question].
func Simulate[Q enumerate.Question, O enumerate.Odds](read func(*Request) Q, sheet func(O) reports.Page) Func {
	return Ask(read, func(ctx context.Context, question Q, r *Request) (Result, error) {
		odds, err := enumerate.Simulate(ctx, question, r.Sampling(), r.Options)
		own, _ := odds.(O) // nil with an error
		return Report(sheet, own, err)
	})
}

// Check returns the Func of check for a game whose question is an [enumerate.Question].
func Check[Q enumerate.Question](read func(*Request) Q, sheet func(*enumerate.Check) reports.Page) Func {
	return Ask(read, func(ctx context.Context, question Q, r *Request) (Result, error) {
		check, err := enumerate.CrossCheck(ctx, question, r.Sampling(), r.Options)
		return Checked(sheet, check, err)
	})
}

// SolveEach returns the answer to each of some questions, or the first error.
func SolveEach[Q, O any](questions []Q, solve func(Q) (O, error)) (answers []O, err error) {
	answers = make([]O, len(questions))
	for i := 0; i < len(questions) && err == nil; i++ {
		answers[i], err = solve(questions[i])
	}
	return answers, err
}

// Percent words an exact chance for a caption, which reads as 0% or 100% only if it is.
func Percent(chance enumerate.Figure) engine.Message {
	if fraction := chance.Fraction(); fraction.IsInt() {
		return engine.Say("%d%%", 100*fraction.Num().Int64())
	}
	return engine.Say("%.1f%%", min(max(100*chance.Value(), 0.1), 99.9))
}

// Sort is the switch of every sweep that ranks its rows. It is always on for a picture.
var Sort = &Field{Name: "sort", Switch: true, Help: engine.Say("put the best first")}

// Seed is the flag of every command that calls [Request.Seed].
var Seed = &Field{Name: "seed", Help: engine.Say("start the random numbers from `S` (default: picked and printed)")}

// Trials names the flag that a command has besides if it calls [Request.Sampling].
const Trials = "trials"
