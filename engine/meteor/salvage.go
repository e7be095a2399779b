package meteor

import "github.com/lottaodds/lotta/engine/internal/cardfile"

// Salvage reads what it can of a file that [Parse] refuses, so that an editor can
// offer it for correction. The card may break the rules.
//
// The cells in unread are empty in the card: those that are missing or
// unreadable, and the last of a row that is too long. All are unread if data is
// no card in this format. skipped counts the other lines that could not be used.
func Salvage(data []byte) (card Card, unread Marks, skipped int) {
	card = unmerged()
	file, read, skipped := dialect.Salvage(data, card.set)
	card.Title, card.Grid = file.Title, cardfile.CellsOf[Cell](&file.Grid)
	for x := range unread {
		for y := range unread[x] {
			unread[x][y] = !read[x][y]
		}
	}
	return card, unread, skipped
}
