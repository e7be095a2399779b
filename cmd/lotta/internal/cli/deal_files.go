package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate/study"
)

// newCardFiles makes the folder, and returns the names that the cards will have
// in it. It refuses before any work is done if one is taken.
func newCardFiles(dealing study.Dealing, folder string) (files []string, err error) {
	if folder == "" {
		return nil, nil
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, engine.Refuse(engine.Unreadable, "the folder cannot be made: %s", err)
	}
	digits := max(len(strconv.Itoa(dealing.Count)), 3)
	for i := range dealing.Count {
		file := filepath.Join(folder, fmt.Sprintf("card-%d-%0*d.txt", dealing.Seed, digits, i+1))
		if _, err := os.Lstat(file); err == nil {
			return nil, engine.Refuse(engine.AgainstRules, "%s is already there, and would be overwritten", file).
				Mend("choose another folder or seed")
		}
		files = append(files, file)
	}
	return files, nil
}

// createFile never replaces a file, and leaves no half-written one.
func createFile(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
