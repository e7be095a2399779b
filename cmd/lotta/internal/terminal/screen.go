package terminal

import (
	"io"
	"os"

	"golang.org/x/term"
)

// A Screen is what an output can show. It is zero for a file or a pipe.
type Screen struct {
	Terminal, Colour bool
	Width            int
}

// ScreenOf returns what w can show.
func ScreenOf(w io.Writer) Screen {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return Screen{}
	}
	width, _, _ := term.GetSize(int(file.Fd())) // 0 if unknown
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return Screen{Terminal: true, Colour: wanted && enableColour(file), Width: width}
}
