package reports

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
)

// A Page is a result, ready to be written in any format and language.
type Page struct {
	Title  engine.Message
	Blocks []block.Block
	Data   any // marshals to the page's JSON object, whatever the language
	// Rows, if set, is what CSV writes in place of the blocks: every column, for programs to read.
	Rows *block.Table
	// Exact says, for data that embeds no [sheet.Method], that only figures with an interval are sampled.
	Exact bool
	// Preview, if set, is what a link to the page's HTML shows.
	Preview *block.Preview
}

// Streamed data may be too large to marshal whole, and writes itself piece by piece.
type Streamed interface{ WriteJSON(io.Writer) error }

// NewPage returns a page.
func NewPage(title engine.Message, data any, blocks ...block.Block) Page {
	return Page{Title: title, Blocks: blocks, Data: data}
}

// Add appends blocks to the page.
func (p *Page) Add(blocks ...block.Block) { p.Blocks = append(p.Blocks, blocks...) }

// Figures returns the page's headline figures, which are its first.
func (p Page) Figures() block.Figures {
	for _, b := range p.Blocks {
		if figures, ok := b.(block.Figures); ok {
			return figures
		}
	}
	return nil
}

// MarshalJSON returns the page's JSON object.
func (p Page) MarshalJSON() ([]byte, error) { return json.Marshal(p.Data) }

// WithWarnings returns the page with warnings above its results, in every format but JSON.
// One that ends in a full stop stands as it is, and a clause is made a sentence.
func (p Page) WithWarnings(warnings ...engine.Message) Page {
	var blocks []block.Block
	for _, warning := range warnings {
		if !strings.HasSuffix(warning.Format, ".") {
			warning = engine.Say("Warning: %s.", warning)
		}
		blocks = append(blocks, block.Caveat(warning))
	}
	p.Blocks = append(blocks, p.Blocks...)
	return p
}

// Write writes the page in a style.
func (p Page) Write(w io.Writer, style Style) error {
	var out string
	title, blocks := p.Title, block.CaveatsFirst(p.Blocks)
	switch pen := style.pen(); style.Format {
	case Text, "":
		out = pen.Text(title, blocks)
	case CSV:
		if p.Rows != nil {
			blocks = []block.Block{*p.Rows}
		}
		out = pen.CSV(title, blocks)
	case Markdown:
		out = pen.Markdown(title, blocks)
	case HTML:
		out = pen.HTML(title, p.Preview, blocks)
	case Fragment:
		out = pen.Fragment(title, blocks)
	case SVG:
		out = pen.Picture(title, p.method(), blocks)
	case JSON:
		if data, ok := p.Data.(Streamed); ok {
			return data.WriteJSON(w)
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

// method says in a word how the page's figures were found. It is zero if that is not known.
func (p Page) method() engine.Message {
	method, known := p.Data.(interface{ IsSampled() bool })
	switch {
	case known && method.IsSampled():
		return engine.Say("Sampled")
	case slices.ContainsFunc(p.Blocks, hasInterval):
		return engine.Say("Partly sampled")
	case known || p.Exact:
		return engine.Say("Exact")
	}
	return engine.Message{}
}

// hasInterval looks at figures and bars, which pictures show.
func hasInterval(b block.Block) bool {
	figures, _ := b.(block.Figures)
	table, _ := b.(block.Table)
	return slices.ContainsFunc(figures, func(f block.Figure) bool { return f.Value.IsSampled() }) ||
		table.Bars != nil && slices.ContainsFunc(slices.Concat(table.Rows...), block.Value.IsSampled)
}
