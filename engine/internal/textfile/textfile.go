// Package textfile turns the bytes of a user's file into lines of text.
package textfile

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lottaodds/lotta/engine"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// Lines returns the lines of a file, whatever its line ends. A byte-order mark gives the
// encoding. Without one it is UTF-8, or else Shift_JIS, which Japanese Excel saves.
func Lines(data []byte) ([]string, *engine.Error) {
	decoder := unicode.UTF8.NewDecoder()
	if !utf8.Valid(data) {
		decoder = japanese.ShiftJIS.NewDecoder()
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(decoder), data) // what they cannot read becomes U+FFFD
	text := strings.TrimRight(string(decoded), "\x1a")                   // the end mark of old Windows tools
	if line := firstBadLine(text); line > 0 {
		// Read as Shift_JIS, UTF-8 may fail well above its one stray byte.
		return nil, engine.Errorf("this is not plain text, or has a damaged character").
			At(engine.Place{Line: max(line, firstBadLine(string(data)))}).WithHint("save the file as text or CSV, in UTF-8")
	}
	return strings.Split(lineEnds.Replace(text), "\n"), nil
}

// firstBadLine returns the first line with a NUL, a replacement character or a byte that is not UTF-8, or 0.
func firstBadLine(text string) int {
	if strings.HasPrefix(text, `{\rtf`) { // what a Mac's TextEdit saves unless it is told otherwise
		return 1
	}
	at := strings.IndexAny(text, "\x00\ufffd")
	if at < 0 {
		return 0
	}
	return 1 + strings.Count(lineEnds.Replace(text[:at]), "\n")
}
