package web

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

// maxQuestion is the size of the largest JSON request, in bytes. A card takes under 3,000.
const maxQuestion = 64 << 10

// An exchange is one request from the page. Its answer is one or more lines of JSON.
type exchange struct {
	*http.Request
	writer   http.ResponseWriter
	language reports.Language
	begun    bool // the status has been sent
}

// route answers by a function, and words the error that it returns.
func (s *server) route(answer func(*exchange) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/x-ndjson")
		x := &exchange{Request: r, writer: w, language: s.language(r)}
		if err := answer(x); err != nil {
			x.fail(err)
		}
	}
}

// asking hands a function the request's JSON.
func asking[Q any](answer func(*exchange, Q) error) func(*exchange) error {
	return func(x *exchange) error {
		var question Q
		body, err := x.body(maxQuestion)
		if err != nil {
			return err
		}
		if json.Unmarshal(body, &question) != nil {
			return unreadable()
		}
		return answer(x, question)
	}
}

func unreadable() error {
	return engine.Refuse(engine.Unreadable, "the request is not one that the page makes").Mend("reload the page")
}

// body reads the request to its end, after which the server notices if the page hangs up.
func (x *exchange) body(limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(x.writer, x.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		x.begin(http.StatusRequestEntityTooLarge)
		return nil, engine.Refuse(engine.OverLimit, "this is larger than the limit of %d KiB", limit>>10)
	}
	return body, err
}

func (x *exchange) begin(status int) {
	if !x.begun {
		x.begun = true
		x.writer.WriteHeader(status)
	}
}

// send writes one line of the answer at once.
func (x *exchange) send(line any) error {
	x.begin(http.StatusOK)
	if err := json.NewEncoder(x.writer).Encode(line); err != nil {
		return err
	}
	return http.NewResponseController(x.writer).Flush()
}

type failureLine struct {
	Error string `json:"error"`
	Field string `json:"field,omitempty"` // the name of the input at fault
}

func (x *exchange) fail(err error) {
	var line failureLine
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		x.begin(http.StatusBadRequest)
		shown := *refusal
		line.Field, shown.Place.Source = shown.Place.Source, ""
		if strings.Contains(shown.Fix.Format, "--") {
			shown.Fix = engine.Message{} // the page has no flags
		}
		err = &shown
	}
	x.begin(http.StatusInternalServerError)
	line.Error = x.say("%s", err)
	_ = x.send(line) // it fails only if the page has hung up
}

// in names the input that a refusal is about. Other errors, and nil, pass through.
func in(field string, err error) error {
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		refusal.Place.Source = field
	}
	return err
}

// say words a message in the page's language. The format must be a constant.
func (x *exchange) say(format string, values ...any) string {
	return x.language.Say(engine.Say(format, values...))
}

// html returns a report as --format html has it, without the document around it.
func (x *exchange) html(page reports.Page) string {
	var out strings.Builder
	_ = page.Write(&out, reports.Style{Format: reports.Fragment, Language: x.language}) // a builder cannot fail
	return out.String()
}
