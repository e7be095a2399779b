package cardfile

import "github.com/lottaodds/lotta/engine/internal/typed"

// Salvage reads what it can of a file that [Dialect.Read] refuses. The grid may break the rules.
//
// The cells in read are those that it could read, and there are none if data is no card
// in this format. skipped counts the lines besides rows that could not be used.
func (d *Dialect) Salvage(data []byte, set Setter) (file File, read Marks, skipped int) {
	if len(data) > MaxSize {
		return File{}, Marks{}, 0
	}
	p := d.newParser(set)
	lines, _ := typed.Lines(data)
	for i, text := range lines {
		l, _ := p.withoutRemark(Line{typed.Read(text), i + 1})
		if p.checkFormat(l) != nil {
			return File{}, Marks{}, 0
		}
		above := p.rows
		fields, _ := l.fields(0)
		switch {
		case p.read(l) == nil:
		case above < Rows && p.resemblesRow(fields):
			p.rows++
		default:
			skipped++
		}
		if p.rows > above {
			p.salvageRow(fields, Rows-p.rows, &read)
		}
	}
	p.takeTitle()
	return p.file, read, skipped
}

// salvageRow puts the readable cells of fields in row y, and marks them in read.
func (p *parser) salvageRow(fields []Field, y int, read *Marks) {
	if len(fields) > p.Columns {
		fields = fields[:p.Columns-1] // or a row with a stray cell could pass for a whole one
	}
	for x, f := range fields {
		if cell, err := p.readCell(f.Text, ""); err == nil {
			p.file.Grid[x][y], read[x][y] = cell, true
		}
	}
}
