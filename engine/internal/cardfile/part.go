package cardfile

import (
	"embed"
	"iter"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/internal/textfile"
	"github.com/lottaodds/lotta/engine/internal/typed"
)

// MaxSize is the size of the largest file of one card, in bytes.
const MaxSize = 1 << 20

// A Part is the text of one card in a file that may hold several.
type Part struct {
	lines   []string
	above   int           // the file's lines before them
	refusal *engine.Error // why the card cannot be read, whatever its lines say
}

// Whole takes all of a file as one card.
func Whole(data []byte) Part {
	if len(data) > MaxSize {
		return Part{refusal: engine.Errorf("the file is larger than 1 MiB, which is the limit").
			WithHint("a card is about ten lines of text, so check that this is the right file")}
	}
	lines, err := textfile.Lines(data)
	return Part{lines: lines, refusal: err}
}

// Example returns the built-in card of a name, which should be one of names.
func Example(files embed.FS, names []string, name string) Part {
	data, err := files.ReadFile("examples/" + typed.Fold(name) + ".txt")
	if err != nil {
		return Part{refusal: engine.Errorf("there is no example card %q", typed.Excerpt(name)).
			WithHint("the examples are %s", strings.Join(names, ", "))}
	}
	return Whole(data)
}

func (p Part) all() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for i, text := range p.lines {
			if !yield(Line{typed.Read(text), p.above + i + 1}) {
				return
			}
		}
	}
}
