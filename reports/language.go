package reports

import (
	"embed"
	"encoding/json"
	"io/fs"
	"sync"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/render"
)

// Language is a language's two-letter code.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

// Say returns a message in the language. Control characters in its values, other
// than line ends, are replaced, so it is safe to show on a terminal.
func (l Language) Say(m engine.Message) string {
	return render.Clean(Style{Language: l}.pen().Say(m))
}

// English is written in the source. Japanese is in flat JSON objects, from the
// English format to the Japanese one: a game's in its folder, and the rest in ja.
// A format without words, such as "%s: %s", needs no entry.
//
//go:embed ja/*.json */ja.json
var japaneseFiles embed.FS

var japanese = sync.OnceValue(func() map[string]string {
	formats := map[string]string{}
	names, _ := fs.Glob(japaneseFiles, "*/*.json")
	for _, name := range names {
		data, _ := japaneseFiles.ReadFile(name)
		_ = json.Unmarshal(data, &formats) // a test reads them all
	}
	return formats
})
