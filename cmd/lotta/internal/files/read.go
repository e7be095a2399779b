// Package files reads the files that a command's arguments name, and writes the one
// that takes its result. It sees to it that the result never replaces an input.
package files

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
)

// A Reader reads the input files of one command.
type Reader struct {
	Stdin     io.Reader
	StdinName string  // in messages
	Output    *Output // nil if the result goes to no file

	last *source // whose cards were split last
}

// Read reads the card file that arg names as the value of f, whose choices are its game's built-in cards.
func (r *Reader) Read(ctx context.Context, f *game.Field, arg string) (game.File, error) {
	return r.read(ctx, arg, f.MaxSize, f.Choices)
}

// ReadIfAny reads up to limit+1 bytes for an argument that need not name a file. If it names none, the result is zero.
func (r *Reader) ReadIfAny(ctx context.Context, arg string, limit int64) (game.File, error) {
	if info, _ := os.Stat(arg); arg != "-" && (info == nil || info.IsDir()) {
		return game.File{}, nil
	}
	return r.read(ctx, arg, limit, nil)
}

// read returns the file at arg, or standard input for -. It stops one byte past limit.
func (r *Reader) read(ctx context.Context, arg string, limit int64, examples []string) (file game.File, err error) {
	if err := r.Protect(arg); err != nil {
		return file, err
	}
	if file.Source, file.Title = arg, filepath.Base(arg); arg == "-" {
		file.Source, file.Title = r.StdinName, ""
	}
	file.Data, err = Interruptible(ctx, func() ([]byte, error) {
		if arg == "-" {
			return io.ReadAll(io.LimitReader(r.Stdin, limit+1))
		}
		opened, err := os.Open(arg)
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		return io.ReadAll(io.LimitReader(opened, limit+1))
	})
	switch {
	case ctx.Err() != nil:
		return file, ctx.Err()
	case err == nil && arg == "-" && r.Output.holds(file.Data): // as when it is piped in
		return file, overwritten(r.Output.path)
	case err == nil:
		return file, nil
	case errors.Is(err, fs.ErrNotExist):
		err = engine.Errorf("there is no such file").
			WithHint("a card is a file, - for standard input, or one of %s", strings.Join(examples, ", "))
	case isFolder(arg):
		err = engine.Errorf("this is a folder, not a card").WithHint("lotta sweep takes a folder of cards")
	default:
		err = unreadable(err)
	}
	return file, input.From(file.Source, err)
}

func unreadable(err error) error { return engine.Errorf("it cannot be read: %s", withoutPath(err)) }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Protect takes path, or - for standard input, to be an input, and refuses it if the result would replace it.
func (r *Reader) Protect(path string) error {
	if r.Output != nil && (isFile(path, r.Output.old) || path == "-" && IsStream(r.Output.path, r.Stdin)) {
		return overwritten(r.Output.path)
	}
	return nil
}

func overwritten(path string) error {
	return input.From("--output", engine.Errorf("%s is read, and would be overwritten", path).
		WithHint("name another file, outside any folder that is read"))
}

// fileName tells cards/a.txt#2 from a layout that is typed out, such as 1/20.
var fileName = regexp.MustCompile(`\.\pL+(#\d+)?$`)

// WithoutFolder returns a name that may be made public. Text that is no path stays as it is.
func WithoutFolder(name string) string {
	if folder, _ := filepath.Split(name); isFolder(folder) || filepath.IsAbs(name) || fileName.MatchString(name) {
		return filepath.Base(name)
	}
	return name
}

// WithoutFolders returns a message with each of its texts [WithoutFolder].
func WithoutFolders(m engine.Message) engine.Message {
	m.Values = slices.Clone(m.Values)
	for i, value := range m.Values {
		if text, ok := value.(string); ok {
			m.Values[i] = WithoutFolder(text)
		}
	}
	return m
}

// Interruptible lets Ctrl-C end the wait for a keyboard or a pipe.
func Interruptible(ctx context.Context, read func() ([]byte, error)) ([]byte, error) {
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
