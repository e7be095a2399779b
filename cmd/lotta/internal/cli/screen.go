package cli

import (
	"io"
	"os"

	"golang.org/x/term"
)

// A screen is what an output can show. It is zero for a file or a pipe.
type screen struct {
	terminal, colour bool
	width            int
}

func screenOf(w io.Writer) screen {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return screen{}
	}
	width, _, _ := term.GetSize(int(file.Fd())) // 0 if unknown
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return screen{terminal: true, colour: wanted && enableColour(file), width: width}
}
