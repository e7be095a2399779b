package typed

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

// Lines returns the lines of a file in UTF-8, UTF-16 or Shift_JIS, whatever its
// line ends. It reports false if data is not plain text.
func Lines(data []byte) (lines []string, ok bool) {
	text, ok := Decode(data)
	if !ok {
		return nil, false
	}
	return strings.Split(text, "\n"), true
}

// Decode is [Lines] with the lines joined by line feeds.
func Decode(data []byte) (text string, ok bool) {
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	text = strings.TrimRight(string(decoded), "\x1a") // the end mark of old Windows tools
	if err != nil || strings.ContainsRune(text, 0) || strings.HasPrefix(text, `{\rtf`) {
		return "", false
	}
	ends := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
	return ends.Replace(text), true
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
