package render

import "strings"

// JSON lays out compact JSON to be read: a line for each key of the object, and
// one for each object in a list under such a key.
func JSON(compact []byte) string {
	var out strings.Builder
	depth, quoted, listed := 0, false, false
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
	return out.String() + "\n"
}

func lineBreak(depth int, listed bool, otherwise string) string {
	if depth == 1 || depth == 2 && listed {
		return "\n" + strings.Repeat(indent, depth)
	}
	return otherwise
}
