package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// loadCard reads the one card that an argument names: a file, - for standard input, or example:NAME.
func (a *app) loadCard(ctx context.Context, arg string) (meteor.Card, error) {
	if err := a.refuseOverwriting(arg); err != nil {
		return meteor.Card{}, err
	}
	data, err := a.readArgument(ctx, arg, meteor.MaxFileSize)
	if err != nil {
		return meteor.Card{}, err
	}
	parts := meteor.Split(data)
	if len(parts) > 1 {
		return meteor.Card{}, input.From(a.sourceName(arg),
			engine.Errorf("this holds more than one card").WithHint("lotta sweep meteor takes several"))
	}
	return a.parseCard(arg, parts[0])
}

// parseCard shows a card's warnings, and titles an untitled card after its file, arg.
func (a *app) parseCard(arg string, part meteor.Part) (meteor.Card, error) {
	card, warnings, err := part.Parse()
	if err != nil {
		return meteor.Card{}, input.From(a.sourceName(arg), err)
	}
	for _, warning := range warnings {
		a.caution(engine.Say("%s: %s", a.sourceName(arg), warning))
	}
	card.Title = cmp.Or(card.Title, fileTitle(arg))
	return card, nil
}

// loadFile reads the card file that arg names as the value of f, whose choices are its game's built-in cards.
func (a *app) loadFile(ctx context.Context, f *game.Field, arg string) (game.File, error) {
	if err := a.refuseOverwriting(arg); err != nil {
		return game.File{}, err
	}
	data, err := a.readText(ctx, arg, meteor.MaxFileSize)
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		err = refusal.WithHint("%s", cardHint(f.Choices))
	}
	return game.File{Data: data, Source: a.sourceName(arg), Title: fileTitle(arg)}, err
}

// loadIfAny is [game.Request.FileIfAny].
func (a *app) loadIfAny(ctx context.Context, arg string, limit int64) (game.File, error) {
	if info, _ := os.Stat(arg); arg != "-" && (info == nil || info.IsDir()) {
		return game.File{}, nil
	}
	if a.refuseOverwriting(arg) != nil {
		return game.File{}, input.From("--output", engine.Errorf("%s is read, and would be overwritten", arg))
	}
	data, err := a.readText(ctx, arg, limit)
	return game.File{Data: data, Source: a.sourceName(arg)}, err
}

// fileTitle is the title of a card in the file arg that gives none.
func fileTitle(arg string) string {
	if arg == "-" {
		return ""
	}
	return filepath.Base(arg)
}

func cardHint(examples []string) engine.Message {
	return engine.Say("a card is a file, - for standard input, or one of %s", strings.Join(examples, ", "))
}

func (a *app) sourceName(arg string) string {
	if arg == "-" {
		return a.say("standard input")
	}
	return arg
}

// readArgument returns the text that arg names. It stops one byte past limit.
func (a *app) readArgument(ctx context.Context, arg string, limit int64) ([]byte, error) {
	if name, ok := strings.CutPrefix(input.Fold(arg), meteorgame.ExamplePrefix); ok {
		card, err := meteor.Example(name)
		return []byte(card.String()), err
	}
	return a.readText(ctx, arg, limit)
}

// readText is [app.readArgument] for a file, or - for standard input.
func (a *app) readText(ctx context.Context, arg string, limit int64) ([]byte, error) {
	a.filesRead[arg] = true
	data, err := interruptible(ctx, func() ([]byte, error) {
		if arg == "-" {
			return readUpTo(a.stdin, limit)
		}
		return readCardFile(arg, limit)
	})
	return data, input.From(a.sourceName(arg), err)
}

func readCardFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, refuseFile(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, engine.Errorf("this is a folder, not a card").WithHint("lotta sweep meteor takes a folder of cards")
	}
	return readUpTo(file, limit)
}

func readUpTo(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, refuseFile(err)
	}
	return data, nil
}

func refuseFile(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return engine.Errorf("there is no such file").WithHint("%s", cardHint(meteorgame.Examples()))
	}
	return engine.Errorf("it cannot be read: %s", withoutPath(err))
}

// interruptible lets Ctrl-C end the wait for a keyboard or a pipe.
func interruptible(ctx context.Context, read func() ([]byte, error)) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
