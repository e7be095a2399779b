package files

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
)

// An Output is written whole or not at all: writes go to a draft beside it,
// which Commit renames. A device or a pipe is written directly.
type Output struct {
	path string
	old  os.FileInfo // of what is there already, or nil
	file *os.File    // nil until the first write, so that a kill during the work leaves nothing
	err  error       // of the first write that failed
}

// NewOutput refuses a path that cannot be written.
func NewOutput(path string) (*Output, error) {
	o := &Output{path: path}
	o.old, _ = os.Stat(path) // if it fails for another reason than absence, so does the draft
	switch {
	case path == "":
		return nil, engine.Errorf("the name is empty").WithHint("name a file, such as odds.html")
	case o.old != nil && o.old.IsDir() || os.IsPathSeparator(path[len(path)-1]):
		return nil, engine.Errorf("%s is a folder", path).WithHint("name a file, such as odds.html")
	case o.direct():
		return o, nil
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		o.path = target
	}
	if err := o.probe(); errors.Is(err, fs.ErrNotExist) {
		return nil, engine.Errorf("there is no folder %s", filepath.Dir(path))
	} else if err != nil {
		return nil, engine.Errorf("%s cannot be written: %s", path, withoutPath(err)).
			WithHint("close any program that has it open, or name another file")
	}
	return o, nil
}

func (o *Output) direct() bool { return o.old != nil && !o.old.Mode().IsRegular() }

// probe finds a bad name, a file that is read-only or open in Excel, and a folder that takes no draft.
func (o *Output) probe() error {
	if file, err := os.OpenFile(o.path, os.O_WRONLY, 0); err == nil {
		_ = file.Close() // nothing was written
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	defer o.Discard()
	return o.open()
}

func (o *Output) open() (err error) {
	if o.direct() {
		o.file, err = os.OpenFile(o.path, os.O_WRONLY, 0)
		return err
	}
	draft := filepath.Join(filepath.Dir(o.path), ".lotta-"+rand.Text()[:8]+".tmp")
	if o.file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil && o.old != nil {
		_ = o.file.Chmod(o.old.Mode()) // some disks keep no permissions
	}
	return err
}

func (o *Output) Write(data []byte) (n int, err error) {
	if o.err == nil && o.file == nil {
		o.err = o.open()
	}
	if o.err == nil {
		n, o.err = o.file.Write(data)
	}
	return n, o.failure(o.err)
}

// Commit puts what was written in place. If nothing was, it changes nothing.
func (o *Output) Commit() error {
	defer o.Discard()
	switch {
	case o.err != nil || o.file == nil:
		return o.failure(o.err)
	case o.direct():
		return o.failure(o.file.Close())
	}
	if err := cmp.Or(o.file.Sync(), o.file.Close()); err != nil {
		return o.failure(err)
	}
	return o.failure(robustio.Rename(o.file.Name(), o.path)) // which waits for a virus scanner
}

// Discard removes the draft, if there is one.
func (o *Output) Discard() {
	if o.file == nil {
		return
	}
	if _ = o.file.Close(); !o.direct() {
		_ = os.Remove(o.file.Name())
	}
	o.file = nil
}

func (o *Output) failure(err error) error {
	if err == nil {
		return nil
	}
	return game.Failure(engine.Say("%s cannot be written: %s", o.path, withoutPath(err)))
}

// withoutPath returns the cause of an error of the file system, for a message that names the file itself.
func withoutPath(err error) error { return cmp.Or(errors.Unwrap(err), err) }

// holds reports whether the file that o would replace holds just these bytes. o may be nil.
func (o *Output) holds(data []byte) bool {
	if o == nil || o.old == nil || o.direct() || len(data) == 0 || o.old.Size() != int64(len(data)) {
		return false
	}
	old, _ := os.ReadFile(o.path) // what cannot be read was not piped in
	return bytes.Equal(old, data)
}

// IsStream reports whether path is the file behind a standard stream, as /dev/stdout may be.
func IsStream(path string, stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && isFile(path, info)
}

// isFile reports whether path names file, which must be regular: Windows tells no devices apart.
func isFile(path string, file os.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && os.SameFile(info, file)
}
