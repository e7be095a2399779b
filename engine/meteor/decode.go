package meteor

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/lottaodds/lotta/engine"
)

// MaxFileSize is the size of the largest card file, in bytes.
const MaxFileSize = 1 << 20

// decode returns the lines of a file, whatever its encoding and line ends.
func decode(data []byte) ([]string, *engine.Error) {
	if len(data) > MaxFileSize {
		return nil, engine.Refuse(engine.OverLimit, "the file is larger than 1 MiB, which is the limit").
			Mend("a card is about ten lines of text, so check that this is the right file")
	}
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	text := strings.TrimRight(string(decoded), "\x1a") // the end mark of old Windows tools
	if err != nil || strings.ContainsRune(text, 0) || strings.HasPrefix(text, `{\rtf`) {
		return nil, engine.Refuse(engine.Unreadable, "the file is not plain text").Mend("save the card as plain text or CSV")
	}
	ends := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
	return strings.Split(ends.Replace(text), "\n"), nil
}

func encodingOf(data []byte) encoding.Encoding {
	marked := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Without a mark, UTF-16 shows in its line ends: a zero byte stands beside each.
	var little, big int
	for i := 0; i+1 < len(data); i += 2 {
		switch string(data[i : i+2]) {
		case "\n\x00", "\r\x00":
			little++
		case "\x00\n", "\x00\r":
			big++
		}
	}
	switch {
	case marked("\xef\xbb\xbf"):
		return unicode.UTF8BOM
	case marked("\xff\xfe"), marked("\xfe\xff"), little > big+1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case big > little+1:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return japanese.ShiftJIS
}
