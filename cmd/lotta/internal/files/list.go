package files

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
)

const (
	maxRows      = 10_000  // of one command, or of one shard
	maxCardsFile = 8 << 20 // bytes; maxRows dealt cards fit even in UTF-16
)

// A source is a file or a layout that is typed out, or an argument that gives neither.
type source struct {
	name  string
	err   error
	cards []game.File // of a file that is split, while they are kept
}

// List returns a shard of the rows that base was given for f, which takes many layouts.
func (r *Reader) List(ctx context.Context, base *game.Request, f *game.Field, shard Shard) (rows []game.Row, err error) {
	sources := expand(f, base.Given[f.Name])
	if _, _, err := shard.of(len(sources)); err != nil {
		return nil, err
	}
	// Where the shard starts depends on every file.
	counts, total := make([]int, len(sources)), 0
	for i, s := range sources {
		if err := cmp.Or(ctx.Err(), r.Protect(s.name)); err != nil {
			return nil, err
		}
		if counts[i] = 1; f.Split != nil && s.err == nil {
			cards, err := r.split(ctx, f, s)
			if refusal, ok := errors.AsType[*engine.Error](err); ok && refusal.Place.Source == "--output" {
				return nil, err
			}
			counts[i] = max(len(cards), 1) // any other error is its row's
		}
		total += counts[i]
	}
	from, to, err := shard.of(total)
	for i := 0; i < len(sources) && err == nil; i++ {
		for n := max(from, 0); n < min(to, counts[i]); n++ {
			row := game.Row{Name: sources[i].name, Ask: func() *game.Request { return r.ask(ctx, base, f, sources[i], n) }}
			if counts[i] > 1 {
				row.Name += fmt.Sprintf("#%d", n+1)
			}
			rows = append(rows, row)
		}
		from, to = from-counts[i], to-counts[i]
	}
	return rows, err
}

// ask returns base with one layout for f: the nth of a source.
func (r *Reader) ask(ctx context.Context, base *game.Request, f *game.Field, s *source, n int) *game.Request {
	own := *base
	own.Given, own.Rows = maps.Clone(base.Given), nil
	own.Given[f.Name] = []string{s.name}
	own.FieldError(nil, input.From(s.name, s.err))
	if f.Split != nil {
		own.File = func(*game.Field, string) (game.File, error) {
			cards, err := r.split(ctx, f, s)
			if n >= len(cards) {
				return game.File{}, input.From(s.name, cmp.Or[error](err, engine.Errorf("the file changed while it was being read")))
			}
			return cards[n], nil
		}
	}
	return &own
}

// split returns the cards in a file. Files may be large, so only the last is kept, and pipes, which cannot be read twice.
func (r *Reader) split(ctx context.Context, f *game.Field, s *source) ([]game.File, error) {
	if s.cards != nil {
		return s.cards, nil
	}
	file, err := r.read(ctx, s.name, maxCardsFile, f.Choices)
	if len(file.Data) > maxCardsFile {
		s.err = engine.Errorf("the file is larger than 8 MiB, which is the limit for several cards").
			WithHint("check that this is the right file, or keep the cards in a folder")
	}
	if err := cmp.Or(err, s.err); err != nil {
		return nil, err
	}
	for _, part := range f.Split(file.Data) {
		s.cards = append(s.cards, game.File{Data: file.Data, Part: part, Source: file.Source, Title: file.Title})
	}
	if info, err := os.Stat(s.name); s.name != "-" && err == nil && info.Mode().IsRegular() {
		if r.last != nil && r.last != s {
			r.last.cards = nil
		}
		r.last = s
	}
	return s.cards, nil
}
