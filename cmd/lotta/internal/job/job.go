// Package job is the form in which the store keeps unfinished work, so that it can be taken up with no other file.
package job

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

const version = 2

// A Job is an odds or a sweep whose questions have been read. It is stored as JSON, so its keys are fixed.
type Job struct {
	Version int                 `json:"version"`
	Game    string              `json:"game"`
	Line    string              `json:"line"` // the command, roughly as it was typed
	Sweep   bool                `json:"sweep"`
	Flags   string              `json:"flags,omitempty"` // those of a sweep's question, as they were typed
	View    map[string][]string `json:"view,omitempty"`  // the switches of a sweep that are on
	Rows    []Row               `json:"rows"`            // one, unless it is a sweep

	Format   reports.Format   `json:"format"`
	Language reports.Language `json:"language"`
	Threads  int              `json:"threads"`
	Memory   int64            `json:"memory"`
}

// A Row has a question, or the reason why its file gives none.
type Row struct {
	File     string         `json:"file"`
	Question *game.Question `json:"question,omitempty"`
	Error    *Wording       `json:"error,omitempty"`
	Warnings []*Wording     `json:"warnings,omitempty"`
}

// NewRow returns a row in the form that is stored. The question counts only if the row has no error.
func NewRow(row game.Row, question game.Question) Row {
	if row.Err != nil {
		return Row{File: row.Name, Error: word(row.Err.Error(), engine.Say("%s", row.Err))}
	}
	stored := Row{File: row.Name, Question: &question}
	for _, warning := range row.Warnings {
		stored.Warnings = append(stored.Warnings, word(warning.String(), warning))
	}
	return stored
}

// In returns the row for a report in a language.
func (r Row) In(language reports.Language) game.Row {
	if r.Error != nil {
		return game.Row{Name: r.File, Err: wordedError{r.Error, language}}
	}
	row := game.Row{Name: r.File, Ask: r.Question.Request}
	for _, warning := range r.Warnings {
		row.Warnings = append(row.Warnings, wordedError{warning, language}.Message())
	}
	return row
}

// A Wording is a message in every language.
type Wording struct {
	Plain string                      `json:"plain"` // as JSON results have it
	Words map[reports.Language]string `json:"words"`
}

func word(plain string, m engine.Message) *Wording {
	return &Wording{plain, map[reports.Language]string{reports.English: reports.English.Say(m), reports.Japanese: reports.Japanese.Say(m)}}
}

type wordedError struct {
	*Wording
	language reports.Language
}

func (e wordedError) Error() string           { return e.Plain }
func (e wordedError) Message() engine.Message { return engine.Say("%s", e.Words[e.language]) }

// ID names the work that is asked for, whatever the files are called and however it is shown.
func (j Job) ID() string {
	hash := sha256.New()
	fmt.Fprintln(hash, j.Game, j.Sweep)
	for _, row := range j.Rows {
		question := cmp.Or(row.Question, &game.Question{})
		fmt.Fprintln(hash, question.Text, question.Fields)
	}
	return hex.EncodeToString(hash.Sum(nil)[:4])
}

// Encode returns the job as it is stored.
func (j Job) Encode() []byte {
	j.Version = version
	data, _ := json.Marshal(j) // strings and whole numbers always marshal
	return data
}

// Decode returns what it can read of a stored job, and reports whether that is all of it.
func Decode(data []byte) (j Job, ok bool) {
	if ok = json.Unmarshal(data, &j) == nil; ok && j.Version == 1 {
		j, ok = decodeVersion1(data)
	}
	unread := func(row Row) bool {
		return row.Question == nil && row.Error == nil || slices.Contains(row.Warnings, nil)
	}
	return j, ok && j.Version == version && !slices.ContainsFunc(j.Rows, unread) && (j.Sweep || len(j.Rows) == 1 && j.Rows[0].Error == nil)
}
