package textfile

import (
	"slices"
	"testing"
)

func TestEncodingsAndLineEnds(t *testing.T) {
	t.Parallel()
	want := []string{"赤", "a", ""}
	for name, data := range map[string]string{
		"UTF-8":             "赤\na\n",
		"UTF-8 with a mark": "\xef\xbb\xbf赤\r\na\r\n",
		"other line ends":   "赤\ra\u2028",
		"Shift_JIS":         "\x90\xd4\r\na\r\n\x1a",
		"UTF-16LE":          "\xff\xfe\x64\x8d\n\x00a\x00\n\x00",
		"UTF-16BE":          "\xfe\xff\x8d\x64\x00\n\x00a\x00\n",
	} {
		if got, err := Lines([]byte(data)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDamagedTextIsRefusedAtItsLine(t *testing.T) {
	t.Parallel()
	for data, line := range map[string]int{
		"4月5日のカード\n赤\n# caf\xe9\n":   3,
		"\xef\xbb\xbf赤\r\n\xb1\r\n":  2,
		"\x90\xd4\ra\r\xff":          3,
		"a\n\ufffd":                  2,
		"\xff\xfea\x00\n\x00b":       2,
		"a\x00\n\x00b\x00\n\x00":     1, // UTF-16 without its mark
		"PK\x03\x04\x14\x00\x00\x00": 1,
	} {
		if got, err := Lines([]byte(data)); err == nil || err.Place.Line != line {
			t.Errorf("%q: got %q, %v; want a refusal at line %d", data, got, err, line)
		}
	}
}
