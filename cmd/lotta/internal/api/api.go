// Package api answers what the page asks, whatever carries its questions.
//
// The page only draws and takes input: every rule, figure and word reaches it
// from here. Nothing is kept about a tab. Each question is whole, and its context cancels it.
package api

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"golang.org/x/sync/semaphore"

	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// The sizes of the largest questions, in bytes. A card takes under 3,000 as JSON.
const (
	MaxBody = meteor.MaxFileSize
	MaxJSON = 64 << 10
)

// A Service answers questions. It is safe for concurrent use.
type Service struct {
	options enumerate.Options
	routes  map[string]route
	// Work of one kind runs one at a time, which bounds the memory in use. None waits behind a slower kind.
	counts, previews *semaphore.Weighted
}

type route func(context.Context, *exchange) error

// New returns a service that works with options, whose Progress and Note must be nil.
func New(options enumerate.Options) *Service {
	s := &Service{options: options, counts: semaphore.NewWeighted(1), previews: semaphore.NewWeighted(1)}
	s.routes = map[string]route{
		"read":   readCard,
		"deal":   withJSON(MaxJSON, dealCard),
		"check":  withJSON(MaxJSON, checkCard),
		"photo":  withJSON(MaxJSON, readPhoto),
		"odds":   withJSON(MaxJSON, s.odds),
		"play":   withJSON(MaxJSON, play),
		"table":  withJSON(MaxBody, listTable),
		"result": withJSON(MaxJSON, checkResult),
		"games":  readGames,
		"day":    withJSON(MaxBody, s.summarize),
		"review": withJSON(MaxBody, s.review),
	}
	for _, g := range games.Forms() {
		s.routes[g.Name] = withJSON(MaxJSON, s.form(g))
	}
	return s
}

// A Question is one request from the page.
type Question struct {
	Route    string
	Language reports.Language
	Body     []byte // a card file for the route read, and otherwise JSON
}

// Answer calls send with each line of the answer, in JSON. After a failure, [Question.Failure] gives the last line.
func (s *Service) Answer(ctx context.Context, q Question, send func(line []byte) error) error {
	answer, known := s.routes[q.Route]
	if !known {
		return badRequest()
	}
	return answer(ctx, &exchange{Question: q, sendLine: send})
}

type failureLine struct {
	Error    string           `json:"error"`
	Field    string           `json:"field,omitempty"` // the name of the input at fault
	Readings []engine.Reading `json:"readings,omitempty"`
}

// batchFileAdvice finds, in any language, a hint's aside on how a .bat file spells a rate.
var batchFileAdvice = regexp.MustCompile(` ?[(（][^(（]*\.bat [^)）]*[)）]`)

// Failure returns the line that tells the page of an error.
func (q Question) Failure(err error) []byte {
	var failure failureLine
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		failure.Field, refusal.Place.Source = refusal.Place.Source, ""
		namesCommand := strings.Contains(refusal.Hint.Format, "lotta simulate")
		if failure.Readings = refusal.Readings; failure.Readings != nil || namesCommand {
			refusal.Hint = engine.Message{}
		}
	}
	failure.Error = batchFileAdvice.ReplaceAllString(q.say("%s", err), "")
	line, _ := json.Marshal(failure) // strings always marshal
	return line
}

// An exchange is a question and the way back to the page.
type exchange struct {
	Question
	sendLine func([]byte) error
	warnings []engine.Message // which the page shows above the report
}

// withJSON returns the route that decodes a question of at most limit bytes, and hands it to answer.
func withJSON[Q any](limit int, answer func(context.Context, *exchange, Q) error) route {
	return func(ctx context.Context, x *exchange) error {
		var question Q
		switch {
		case len(x.Body) > limit:
			return engine.Errorf("this is larger than the limit of %d KiB", limit>>10)
		case json.Unmarshal(x.Body, &question) != nil:
			return badRequest()
		}
		return answer(ctx, x, question)
	}
}

func badRequest() error {
	return engine.Errorf("the request is not one that the page makes").WithHint("reload the page")
}

// send sends one line of the answer at once.
func (x *exchange) send(line any) error {
	data, err := json.Marshal(line)
	if err != nil {
		return err
	}
	return x.sendLine(data)
}

// say words a message in the page's language. The format must be a constant.
func (q Question) say(format string, values ...any) string {
	return q.Language.Say(engine.Say(format, values...))
}

// A report is a page as the browser takes it. The picture goes with every report, so that
// saving it counts nothing again, and is soon enough after the tap for a share sheet.
type report struct {
	Report  string `json:"report,omitempty"`  // as --format html has it, without the document around it
	Picture string `json:"picture,omitempty"` // as --format svg has it, with the exchange's warnings
}

func (x *exchange) render(page reports.Page) report {
	var html, svg strings.Builder // which cannot fail
	_ = page.Write(&html, reports.Style{Format: reports.Fragment, Language: x.Language})
	_ = page.WithWarnings(x.warnings...).Write(&svg, reports.Style{Format: reports.SVG, Language: x.Language})
	return report{html.String(), svg.String()}
}

// translate words messages in the page's language.
func (q Question) translate(messages []engine.Message) []string {
	texts := []string{}
	for _, message := range messages {
		texts = append(texts, q.Language.Say(message))
	}
	return texts
}
