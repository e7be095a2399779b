package render

import (
	"encoding/json"
	"io"
	"strings"
)

// JSON lays out compact JSON to be read: a line for each key of the object, and
// one for each object in a list under such a key.
func JSON(compact []byte) string { return layOut(compact, 0) + "\n" }

// JSONList writes an object whose last key holds a list, which is empty in head and is filled with
// objects. It looks as [JSON] would have it, but only one of them is in memory at a time.
func JSONList[T any](w io.Writer, head any, objects []T) error {
	compact, err := json.Marshal(head)
	if err != nil {
		return err
	}
	pending := strings.TrimSuffix(JSON(compact), "]\n}\n")
	for i, object := range objects {
		compact, err := json.Marshal(object)
		if err != nil {
			return err
		}
		if i > 0 {
			pending = ","
		}
		if _, err := io.WriteString(w, pending+lineBreak(2, true, "")+layOut(compact, 2)); err != nil {
			return err
		}
		pending = "\n" + indent
	}
	_, err = io.WriteString(w, pending+"]\n}\n")
	return err
}

// layOut lays out a value that is nested in depth brackets.
func layOut(compact []byte, depth int) string {
	var out strings.Builder
	quoted, listed := false, false
	for i := 0; i < len(compact); i++ {
		c := compact[i]
		if !quoted && (c == '}' || c == ']') {
			if depth--; depth == 0 {
				out.WriteByte('\n')
			} else if depth == 1 && listed {
				out.WriteString("\n" + indent)
				listed = false
			}
		}
		out.WriteByte(c)
		switch {
		case quoted && c == '\\':
			i++
			out.WriteByte(compact[i])
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			if depth++; depth == 2 {
				listed = c == '[' && compact[i+1] == '{'
			}
			out.WriteString(lineBreak(depth, listed, ""))
		case c == ',':
			out.WriteString(lineBreak(depth, listed, " "))
		case c == ':':
			out.WriteByte(' ')
		}
	}
	return out.String()
}

func lineBreak(depth int, listed bool, otherwise string) string {
	if depth == 1 || depth == 2 && listed {
		return "\n" + strings.Repeat(indent, depth)
	}
	return otherwise
}
