package files

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
)

// expand returns the sources that args name as values of f. Folders and patterns give
// their files in the order of their names' bytes, which is the same on every machine.
func expand(f *game.Field, args []string) (sources []*source) {
	const ignoreCase = runtime.GOOS == "windows" || runtime.GOOS == "darwin" // as their disks do
	for _, arg := range args {
		paths := []string{arg}
		if f.File && isPattern(arg) {
			paths = glob(filepath.Clean(arg), ignoreCase)
		}
		switch {
		case !f.File || len(paths) == 0 && f.Spaced: // it is typed out, as 5*2.4% is
			sources = append(sources, &source{name: arg})
		case len(paths) == 0:
			sources = append(sources, &source{name: arg, err: engine.Errorf("no file matches this pattern")})
		default:
			for _, path := range paths {
				sources = append(sources, filesAt(path)...)
			}
		}
	}
	return sources
}

func filesAt(path string) (sources []*source) {
	if path == "-" || !isFolder(path) {
		return []*source{{name: path}}
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return []*source{{name: path, err: unreadable(err)}}
	}
	for _, file := range entries {
		extension := strings.ToLower(filepath.Ext(file.Name()))
		if (extension == ".txt" || extension == ".csv") && !file.IsDir() && !hidden(file.Name()) {
			sources = append(sources, &source{name: filepath.Join(path, file.Name())})
		}
	}
	if sources == nil {
		return []*source{{name: path, err: engine.Errorf("this folder has no .txt or .csv files")}}
	}
	return sources
}

// isPattern reports whether path has a wildcard, and is not a name that exists.
func isPattern(path string) bool {
	if !strings.ContainsAny(path, "*?[") {
		return false
	}
	_, err := os.Lstat(path)
	return err != nil
}

// glob returns the paths that match a pattern as people give it: a folder that exists is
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
