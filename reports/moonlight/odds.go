package moonlight

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type oddsData struct {
	sheet.Method
	Layout  []int            `json:"layout"`
	Bomb    string           `json:"bomb"`
	Balls   int              `json:"balls"`
	Games   int              `json:"games"`
	Current int              `json:"current_game,omitempty"`
	Drawn   []int            `json:"drawn,omitzero"`
	Clear   enumerate.Figure `json:"clear"`
	Win     enumerate.Figure `json:"win"`
	Apple   enumerate.Figure `json:"apple,omitzero"`
	ClearBy sheet.Series     `json:"clear_by,omitzero"`
	Worth   []arrowData      `json:"arrow_worth,omitempty"`
	Bombs   []bombData       `json:"by_bomb,omitempty"`
	Next    []arrowData      `json:"next,omitempty"`
}

type arrowData struct {
	Arrow  int              `json:"arrow"`
	Chance enumerate.Figure `json:"chance,omitzero"`
	Clear  enumerate.Figure `json:"clear"`
	Win    enumerate.Figure `json:"win"`
}

func arrowsData(arrows []enumerate.MoonlightArrow) (data []arrowData) {
	for _, arrow := range arrows {
		data = append(data, arrowData(arrow))
	}
	return data
}

type bombData struct {
	Bomb  string           `json:"bomb"`
	Clear enumerate.Figure `json:"clear"`
}

func bombsData(clears []enumerate.Figure) (data []bombData) {
	for i, chance := range clears {
		data = append(data, bombData{moonlight.Anywhere.Cases()[i].String(), chance})
	}
	return data
}

// Odds returns the page of the odds, exact or sampled.
func Odds(odds *enumerate.MoonlightOdds) reports.Page { return Ranked(odds, nil) }

// Ranked is [Odds] with the layout's ranks in all, which has the same bomb and balls, or is nil.
func Ranked(odds *enumerate.MoonlightOdds, all *enumerate.MoonlightTable) reports.Page {
	q := odds.Question
	data := &oddsData{
		Method: sheet.MethodOf("moonlight", odds.Sampling), Layout: q.Layout.Arrows(), Bomb: q.Rules.Bomb.String(),
		Balls: q.Rules.Balls, Games: q.Rules.Games, Current: q.Game, Clear: odds.Clear, Win: odds.Win, Apple: odds.Apple,
		ClearBy: sheet.Series{NumberKey: "ball", FigureKey: "clear", First: 1, Figures: odds.ClearBy},
		Worth:   arrowsData(odds.Worth), Bombs: bombsData(odds.Bombs), Next: arrowsData(odds.Next),
	}
	if q.UnderWay() {
		data.Drawn = append([]int{}, q.Drawn...)
	}
	page := reports.NewPage(title(q.Layout), data, append(subject(q.Position), headline(odds, all))...)
	if len(odds.Next) > 0 {
		page.Add(block.Heading(engine.Say("The next ball")), nextTable(odds.Next))
	}
	if !q.UnderWay() && odds.Clear.Value() > 0 {
		page.Add(block.Heading(engine.Say("Ball by ball")), data.ClearBy.Bars(engine.Say("Ball"), engine.Say("Clear by then"), math.SmallestNonzeroFloat64))
	}
	if len(odds.Worth) > 0 {
		page.Add(block.Heading(engine.Say("One arrow more or less")), arrowTable(odds))
	}
	if len(odds.Bombs) > 0 {
		page.Add(block.Heading(engine.Say("Clear in one game, by the bomb's place")), bombTable(odds.Bombs))
	}
	page.Add(block.Note(engine.Say("It is assumed that balls act one at a time, and that every game has the same layout.")), sheet.MethodNote(odds.Sampling))
	return page
}

func headline(odds *enumerate.MoonlightOdds, all *enumerate.MoonlightTable) block.Figures {
	q := odds.Question
	figures := block.Figures{
		{Name: sheet.WinName(q.Rules.Games), Value: block.Chance(odds.Win), Lead: true},
		{Name: engine.Say("Clear in this game"), Value: block.Chance(odds.Clear), Lead: q.UnderWay()},
	}
	if q.UnderWay() {
		return figures
	}
	if _, _, placed := q.Rules.Bomb.Cell(); !placed {
		figures[1].Name = engine.Say("Clear in one game")
	}
	figures = append(figures, block.Figure{Name: engine.Say("Apple in one game (exact)"), Value: block.Chance(odds.Apple)})
	if all == nil {
		return figures
	}
	for _, rank := range Ranks(all, q.Layout) {
		value := block.Count(rank.place).As(engine.Say("No. %s", block.Count(rank.place)))
		value.Aside = engine.Say("of %s layouts", block.Count(rank.of))
		figures = append(figures, block.Figure{Name: rank.name, Value: value})
	}
	return figures
}

// nextTable puts the best first, and arrows that are worth the same in one row.
func nextTable(next []enumerate.MoonlightArrow) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Arrows fired"), engine.Say("Chance"), engine.Say("This game"), engine.Say("Win rate")}}
	next = slices.SortedStableFunc(slices.Values(next), func(a, b enumerate.MoonlightArrow) int { return cmp.Compare(b.Clear.Value(), a.Clear.Value()) })
	for len(next) > 0 {
		ball, chance := next[0], next[0].Chance.Fraction()
		arrows := moonlight.Only(ball.Arrow)
		for next = next[1:]; len(next) > 0 && next[0].Arrow > 0 && ball.Arrow > 0 && next[0].Clear.Fraction().Cmp(ball.Clear.Fraction()) == 0; next = next[1:] {
			arrows = arrows.With(next[0].Arrow)
			chance.Add(chance, next[0].Chance.Fraction())
		}
		table.Add(block.Words(arrows.Words()), block.Rate(figure.Exact(chance)), block.Rate(ball.Clear), block.Rate(ball.Win))
	}
	return table
}

// arrowTable lists the missing arrows, then those present, each with the weightiest first.
func arrowTable(odds *enumerate.MoonlightOdds) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Change"), engine.Say("Win rate"), engine.Say("Points")}}
	arrows := slices.SortedStableFunc(slices.Values(odds.Worth), func(a, b enumerate.MoonlightArrow) int {
		return cmp.Compare(b.Win.Value(), a.Win.Value())
	})
	for _, present := range []bool{false, true} {
		for _, worth := range arrows {
			if odds.Question.Layout.Has(worth.Arrow) != present {
				continue
			}
			name, change := engine.Say("Add arrow %d", worth.Arrow), worth.Win.Fraction()
			if present {
				name, change = engine.Say("Remove arrow %d", worth.Arrow), change.Neg(change)
			}
			win := figure.Exact(new(big.Rat).Add(odds.Win.Fraction(), change))
			points, _ := change.Mul(change, big.NewRat(100, 1)).Float64()
			table.Add(block.Words(name), block.Rate(win), block.Number(block.Float(points), 2))
		}
	}
	return table
}

func bombTable(clears []enumerate.Figure) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Row")}}
	for i := range moonlight.Size {
		table.Columns = append(table.Columns, engine.Say("Column %d", i+1))
		row := clears[i*moonlight.Size:]
		table.Add(block.Count(i+1), block.Rate(row[0]), block.Rate(row[1]), block.Rate(row[2]), block.Rate(row[3]))
	}
	return table
}
