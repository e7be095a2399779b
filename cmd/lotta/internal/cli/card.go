package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/game/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// loadCard reads the card that an argument names: a file, - for standard input,
// or example:NAME. It shows the card's warnings, and titles an untitled card after its file.
func (a *app) loadCard(ctx context.Context, arg string) (meteor.Card, error) {
	if name, ok := strings.CutPrefix(input.Fold(arg), meteorgame.ExamplePrefix); ok {
		return meteor.Example(name)
	}
	source, title := arg, filepath.Base(arg)
	read := func() ([]byte, error) { return readCardFile(arg) }
	if arg == "-" {
		source, title = a.say("standard input"), ""
		read = func() ([]byte, error) { return readCard(a.stdin) }
	}
	data, err := interruptible(ctx, read)
	if err != nil {
		return meteor.Card{}, input.From(source, err)
	}
	card, warnings, err := meteor.Parse(data)
	if err != nil {
		return meteor.Card{}, input.From(source, err)
	}
	for _, warning := range warnings {
		a.warn(engine.Say("%s: %s", source, warning))
	}
	if card.Title == "" {
		card.Title = title
	}
	return card, nil
}

func readCardFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, refuseFile(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, engine.Refuse(engine.Unreadable, "this is a folder, not a card").Mend("lotta sweep meteor takes a folder of cards")
	}
	return readCard(file)
}

// readCard stops one byte past the limit, which is enough for the parser to refuse the card.
func readCard(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, meteor.MaxFileSize+1))
	if err != nil {
		return nil, refuseFile(err)
	}
	return data, nil
}

func refuseFile(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return engine.Refuse(engine.Unreadable, "there is no such file").
			Mend("a card is a file, - for standard input, or one of %s", strings.Join(meteorgame.Examples(), ", "))
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err // the place names the file
	}
	return engine.Refuse(engine.Unreadable, "it cannot be read: %s", err)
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
