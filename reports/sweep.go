package reports

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// A SweptPage is one layout of a sweep: the page of its odds, or why it has none.
type SweptPage struct {
	Layout string
	Page   Page
	Err    error
}

// SweepPages is [Sweep] for any game: a row for each layout, with its page's headline
// figures. The flags, which may be empty, say what was asked besides the layouts.
func SweepPages(title engine.Message, flags string, rows []SweptPage) Page {
	own := make([]sheet.Swept, len(rows))
	for i, row := range rows {
		own[i] = sheet.Swept{Layout: row.Layout, Page: row.Page.sheet, Err: row.Err}
	}
	return Page{sheet.Sweep(title, flags, own)}
}
