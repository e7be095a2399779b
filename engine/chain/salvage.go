package chain

import (
	"github.com/lottaodds/lotta/engine/internal/cardfile"
	"github.com/lottaodds/lotta/engine/meteor"
)

// Salvage is [meteor.Salvage] for a file that [Parse] refuses. The seventh column is never unread.
func Salvage(data []byte) (card Card, unread meteor.Marks, skipped int) {
	card = standard
	file, read, skipped := dialect.Salvage(data, card.set)
	card.Title, card.Grid = file.Title, cardfile.CellsOf[meteor.Cell](&file.Grid)
	for x := range Columns {
		for y := range rows {
			unread[x][y] = !read[x][y]
		}
	}
	return card, unread, skipped
}
