package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
)

// expand returns an entry for each card that the arguments name. Folders and
// wildcards give their files in the order of their names' bytes, which is the
// same on every machine. An argument that gives no card is an entry with an error.
func expand(args []string) []entry {
	var entries []entry
	for _, arg := range args {
		paths := []string{arg}
		if _, err := os.Lstat(arg); err != nil && strings.ContainsAny(arg, "*?[") {
			paths, _ = filepath.Glob(arg) // a malformed pattern matches nothing
			if !hidden(arg) {
				paths = slices.DeleteFunc(paths, hidden)
			}
		}
		if len(paths) == 0 {
			entries = append(entries, entry{file: arg, refused: word(engine.Refuse(engine.Unreadable, "no file matches this pattern"))})
		}
		for _, path := range paths {
			entries = append(entries, cardsAt(path)...)
		}
	}
	return entries
}

func cardsAt(path string) []entry {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || path == "-" {
		return []entry{{file: path}}
	}
	files, err := os.ReadDir(path)
	if err != nil {
		return []entry{{file: path, refused: word(refuseFile(err))}}
	}
	var entries []entry
	for _, file := range files {
		extension := strings.ToLower(filepath.Ext(file.Name()))
		if (extension == ".txt" || extension == ".csv") && !file.IsDir() && !hidden(file.Name()) {
			entries = append(entries, entry{file: filepath.Join(path, file.Name())})
		}
	}
	if entries == nil {
		return []entry{{file: path, refused: word(engine.Refuse(engine.Unreadable, "this folder has no .txt or .csv files"))}}
	}
	return entries
}

// hidden is true of the likes of ._card.txt, which macOS leaves on other systems' disks.
func hidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
