package moonlight

import (
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type oddsData struct {
	sheet.Method
	Layout  []int            `json:"layout"`
	Bomb    string           `json:"bomb"`
	Balls   int              `json:"balls"`
	Games   int              `json:"games"`
	Clear   enumerate.Figure `json:"clear"`
	Win     enumerate.Figure `json:"win"`
	Apple   enumerate.Figure `json:"apple"`
	ClearBy []ballData       `json:"clear_by"`
	Arrows  []arrowWorthData `json:"arrow_worth,omitempty"`
	Bombs   []bombData       `json:"by_bomb,omitempty"`
}

type ballData struct {
	Ball  int              `json:"ball"`
	Clear enumerate.Figure `json:"clear"`
}

type arrowWorthData struct {
	Arrow int              `json:"arrow"`
	Clear enumerate.Figure `json:"clear"`
	Win   enumerate.Figure `json:"win"`
}

type bombData struct {
	Bomb  string           `json:"bomb"`
	Clear enumerate.Figure `json:"clear"`
}

func oddsDataOf(odds *enumerate.MoonlightOdds) oddsData {
	data := oddsData{
		Method: sheet.MethodOf("moonlight", odds.Sampling),
		Layout: odds.Layout.Arrows(), Bomb: odds.Rules.Bomb.String(), Balls: odds.Rules.Balls, Games: odds.Rules.Games,
		Clear: odds.Clear, Win: odds.Win, Apple: odds.Apple,
	}
	for i, chance := range odds.ClearBy {
		data.ClearBy = append(data.ClearBy, ballData{i + 1, chance})
	}
	for _, worth := range odds.Arrows {
		data.Arrows = append(data.Arrows, arrowWorthData(worth))
	}
	for _, bomb := range odds.Bombs {
		data.Bombs = append(data.Bombs, bombData{bomb.Bomb.String(), bomb.Clear})
	}
	return data
}
