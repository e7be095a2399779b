package typed

import (
	"slices"
	"testing"
)

func TestLines(t *testing.T) {
	want := []string{"赤", "a", ""}
	for name, data := range map[string]string{
		"UTF-8":                   "赤\na\n",
		"UTF-8 with a mark":       "\xef\xbb\xbf赤\r\na\r\n",
		"other line ends":         "赤\ra\u2028",
		"Shift_JIS":               "\x90\xd4\r\na\r\n\x1a",
		"UTF-16LE with a mark":    "\xff\xfe\x64\x8d\n\x00a\x00\n\x00",
		"UTF-16BE with a mark":    "\xfe\xff\x8d\x64\x00\n\x00a\x00\n",
		"UTF-16LE without a mark": "\x64\x8d\n\x00a\x00\n\x00",
		"UTF-16BE without a mark": "\x8d\x64\x00\n\x00a\x00\n",
	} {
		if got, ok := Lines([]byte(data)); !ok || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, ok)
		}
	}
	for _, data := range []string{"PK\x03\x04\x00\x00", `{\rtf1 R P}`} {
		if got, ok := Lines([]byte(data)); ok {
			t.Errorf("%q was read as %q", data, got)
		}
	}
}
