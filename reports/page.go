package reports

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/render"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A Page is a result, ready to be written in any format and language.
type Page struct{ sheet sheet.Page }

// MarshalJSON returns the page's JSON object.
func (p Page) MarshalJSON() ([]byte, error) { return json.Marshal(p.sheet.Data) }

// WithWarnings returns the page with warnings above its results, in every format but JSON.
// One that ends in a full stop stands as it is, and a clause is made a sentence.
func (p Page) WithWarnings(warnings ...engine.Message) Page {
	var blocks []block.Block
	for _, warning := range warnings {
		if !strings.HasSuffix(warning.Format, ".") {
			warning = engine.Say("Warning: %s.", warning)
		}
		blocks = append(blocks, block.Caveat{Block: block.Paragraph(warning)})
	}
	p.sheet.Blocks = append(blocks, p.sheet.Blocks...)
	return p
}

// Write writes the page in a style.
func (p Page) Write(w io.Writer, style Style) error {
	var out string
	title, blocks := p.sheet.Title, p.sheet.Blocks
	switch pen := style.pen(); style.Format {
	case Text, "":
		out = pen.Text(title, blocks)
	case CSV:
		if p.sheet.Rows != nil {
			blocks = []block.Block{*p.sheet.Rows}
		}
		out = pen.CSV(title, blocks)
	case Markdown:
		out = pen.Markdown(title, blocks)
	case HTML:
		out = pen.HTML(title, p.sheet.Preview, blocks)
	case Fragment:
		out = pen.Fragment(title, blocks)
	case SVG:
		out = pen.Picture(title, p.sheet.Method(), blocks)
	case JSON:
		if data, ok := p.sheet.Data.(sheet.Streamed); ok {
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
