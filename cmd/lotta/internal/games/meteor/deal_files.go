package meteor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/study"
)

// A cardFolder saves the cards of a dealing, and finishes one that was stopped.
// A file that is there already must hold its card, or the start of it.
type cardFolder struct {
	files   []string // one for each card
	taken   int      // the files up to the last that exists; none is written until these have been compared
	added   int
	unsaved []unsavedCard
}

type unsavedCard struct{ file, text string }

func newCardFolder(dealing study.Dealing, folder string) (*cardFolder, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, input.From("--out", engine.Errorf("the folder cannot be made: %s", err))
	}
	f := &cardFolder{files: make([]string, dealing.Count)}
	digits := max(len(strconv.Itoa(dealing.Count)), 3)
	for i := range f.files {
		f.files[i] = filepath.Join(folder, fmt.Sprintf("card-%d-%0*d.txt", dealing.Seed, digits, i+1))
		if _, err := os.Lstat(f.files[i]); err == nil {
			f.taken = i + 1
		}
	}
	return f, nil
}

// add takes the dealing's next card.
func (f *cardFolder) add(r *game.Request, card meteor.Card) error {
	file, text := f.files[f.added], card.String()
	f.added++
	var old game.File
	if info, err := os.Lstat(file); err == nil {
		if info.Mode().IsRegular() {
			if old, err = r.FileIfAny(file, int64(len(text))); err != nil {
				return err
			}
		}
		if !info.Mode().IsRegular() || !strings.HasPrefix(text, string(old.Data)) {
			return input.From("--out", engine.Errorf("%s is already there, and would be overwritten", file).
				WithHint("choose another folder or seed"))
		}
	}
	if len(old.Data) < len(text) {
		f.unsaved = append(f.unsaved, unsavedCard{file, text})
	}
	for ; f.added >= f.taken && len(f.unsaved) > 0; f.unsaved = f.unsaved[1:] {
		next := f.unsaved[0]
		if err := os.WriteFile(next.file, []byte(next.text), 0o666); err != nil {
			return game.Failure(engine.Say("%s cannot be written: %s", next.file, errors.Unwrap(err)))
		}
	}
	return nil
}
