package reports

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
)

// A Page is a result, ready to be written in any format and language.
type Page struct {
	title  engine.Message
	blocks []block.Block
	data   any // marshals to the page's JSON object
}

// streamed data may be too large to marshal whole, and writes itself piece by piece.
type streamed interface{ writeJSON(io.Writer) error }

// newPage returns a page. Its data must not depend on the language.
func newPage(title engine.Message, data any, blocks ...block.Block) Page {
	return Page{title: title, blocks: blocks, data: data}
}

// add appends blocks to the page.
func (p *Page) add(blocks ...block.Block) { p.blocks = append(p.blocks, blocks...) }

// say is short for [engine.Say].
func say(format string, values ...any) engine.Message { return engine.Say(format, values...) }

// MarshalJSON returns the page's JSON object.
func (p Page) MarshalJSON() ([]byte, error) { return json.Marshal(p.data) }

// Write writes the page in a style.
func (p Page) Write(w io.Writer, style Style) error {
	var out string
	switch pen := style.pen(); style.Format {
	case Text, "":
		out = pen.Text(p.title, p.blocks)
	case CSV:
		out = pen.CSV(p.title, p.blocks)
	case Markdown:
		out = pen.Markdown(p.title, p.blocks)
	case HTML:
		out = pen.HTML(p.title, p.blocks)
	case Fragment:
		out = pen.Fragment(p.title, p.blocks)
	case JSON:
		if data, ok := p.data.(streamed); ok {
			return data.writeJSON(w)
		}
		data, err := p.MarshalJSON()
		if err != nil {
			return err
		}
		out = render.JSON(data)
	default:
		return fmt.Errorf("reports: unknown format %q", style.Format)
	}
	_, err := io.WriteString(w, out)
	return err
}
