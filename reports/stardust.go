package reports

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type stardustData struct {
	methodData
	Open   int                `json:"open"`
	Double int                `json:"double"`
	Games  int                `json:"games"`
	Win    enumerate.Figure   `json:"win"`
	WinBy  []stardustGameData `json:"win_by"`
	Left   []stardustLeftData `json:"left"`
}

type stardustGameData struct {
	Game int              `json:"game"`
	Win  enumerate.Figure `json:"win"`
}

type stardustLeftData struct {
	Cells  int              `json:"cells"`
	Chance enumerate.Figure `json:"chance"`
}

// Stardust returns the page of a Stardust card's odds, exact or sampled.
func Stardust(odds *enumerate.StardustOdds) Page {
	card := odds.Card
	data := stardustData{methodData: methodOf("stardust", odds.Sampling), Open: card.Open, Double: card.Double, Games: card.Games, Win: odds.Win}
	winBy := block.Bars{Table: block.Table{Columns: []engine.Message{say("Game"), say("Won by then")}}}
	for i, win := range odds.WinBy {
		data.WinBy = append(data.WinBy, stardustGameData{i + 1, win})
		winBy.Add(win.Value(), block.Count(i+1), block.Chance(win))
	}
	left := block.Bars{Table: block.Table{Columns: []engine.Message{say("Cells"), say("Chance")}}}
	for cells, chance := range odds.Left {
		data.Left = append(data.Left, stardustLeftData{cells, chance})
		left.Add(chance.Value(), block.Count(cells), block.Chance(chance))
	}
	method := block.Note(say("Exact, over every ordered draw. Marks carry over from game to game."))
	if odds.Sampling.Trials > 0 {
		method = samplingNote(odds.Sampling)
	}
	return newPage(stardustTitle(card), data,
		block.Figures{{Name: winName(card.Games), Value: block.Chance(odds.Win), Lead: true}},
		block.Heading(say("Game by game")), winBy,
		block.Heading(say("Cells left open at the end")), left,
		method,
	)
}

func stardustTitle(card stardust.Card) engine.Message {
	if card.Double > 0 {
		return say("Stardust: %d open, %d with two numbers", card.Open, card.Double)
	}
	return say("Stardust: %d open", card.Open)
}

// winName names the chance of winning a Wonder Chance of so many games.
func winName(games int) engine.Message {
	if games == 1 {
		return say("Win in one game")
	}
	return say("Win within %d games", games)
}
