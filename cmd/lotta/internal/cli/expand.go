package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

// A cardFile is a file, - or example:NAME, or an argument that gives no card.
type cardFile struct {
	name string
	err  error
	kept []meteor.Part // of a pipe, which cannot be read twice
}

// expand returns the files that args name. Folders and patterns give their files
// in the order of their names' bytes, which is the same on every machine.
func expand(args []string) (files []cardFile) {
	const ignoreCase = runtime.GOOS == "windows" || runtime.GOOS == "darwin" // as their disks do
	for _, arg := range args {
		paths := []string{arg}
		if isPattern(arg) {
			paths = glob(filepath.Clean(arg), ignoreCase)
		}
		if len(paths) == 0 {
			files = append(files, refusedFile(arg, engine.Errorf("no file matches this pattern")))
		}
		for _, path := range paths {
			files = append(files, filesAt(path)...)
		}
	}
	return files
}

func refusedFile(name string, err error) cardFile {
	return cardFile{name: name, err: input.From(name, err)}
}

func filesAt(path string) (files []cardFile) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || path == "-" {
		return []cardFile{{name: path}}
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return []cardFile{refusedFile(path, refuseFile(err))}
	}
	for _, file := range entries {
		extension := strings.ToLower(filepath.Ext(file.Name()))
		if (extension == ".txt" || extension == ".csv") && !file.IsDir() && !hidden(file.Name()) {
			files = append(files, cardFile{name: filepath.Join(path, file.Name())})
		}
	}
	if files == nil {
		return []cardFile{refusedFile(path, engine.Errorf("this folder has no .txt or .csv files"))}
	}
	return files
}

// isPattern reports whether path has a wildcard, and is not a name that exists.
func isPattern(path string) bool {
	if !strings.ContainsAny(path, "*?[") {
		return false
	}
	_, err := os.Lstat(path)
	return err != nil
}

// glob is [filepath.Glob] for names as people give them: a folder that exists is
// taken as it is spelt, and brackets also match themselves.
func glob(pattern string, ignoreCase bool) (paths []string) {
	parent, name := filepath.Dir(pattern), filepath.Base(pattern)
	folders := []string{parent}
	if parent != pattern && isPattern(parent) {
		folders = glob(parent, ignoreCase)
	}
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // what is not a folder holds no match
		for _, file := range entries {
			if matches(name, file.Name(), ignoreCase) {
				paths = append(paths, filepath.Join(folder, file.Name()))
			}
		}
	}
	return paths
}

func matches(pattern, name string, ignoreCase bool) bool {
	if ignoreCase {
		pattern, name = strings.ToLower(pattern), strings.ToLower(name)
	}
	asSet, _ := filepath.Match(pattern, name) // a malformed pattern matches nothing
	asSpelt, _ := filepath.Match(strings.ReplaceAll(pattern, "[", "[[]"), name)
	return (asSet || asSpelt) && (hidden(pattern) || !hidden(name))
}

// hidden is true of the likes of ._card.txt, which macOS leaves on other systems' disks.
func hidden(name string) bool { return strings.HasPrefix(name, ".") }
