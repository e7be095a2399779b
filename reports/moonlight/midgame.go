package moonlight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/reports"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type midGameData struct {
	sheet.Method
	Layout  []int            `json:"layout"`
	Bomb    string           `json:"bomb"`
	Balls   int              `json:"balls"`
	Games   int              `json:"games"`
	Current int              `json:"current_game"`
	Drawn   []int            `json:"drawn"`
	Clear   enumerate.Figure `json:"clear"`
	Win     enumerate.Figure `json:"win"`
	Next    []nextData       `json:"next,omitempty"`
}

type nextData struct {
	Arrow  int              `json:"arrow"`
	Chance enumerate.Figure `json:"chance"`
	Clear  enumerate.Figure `json:"clear"`
	Win    enumerate.Figure `json:"win"`
}

// MidGame returns the page of the odds of a game under way.
func MidGame(odds *enumerate.MoonlightMidGameOdds) reports.Page {
	q := odds.Question
	data := &midGameData{
		Method: sheet.MethodOf("moonlight", odds.Sampling), Layout: q.Layout.Arrows(), Bomb: q.Rules.Bomb.String(),
		Balls: q.Rules.Balls, Games: q.Rules.Games, Current: q.Game, Drawn: append([]int{}, q.Drawn...), Clear: odds.Clear, Win: odds.Win,
	}
	page := reports.NewPage(title(q.Layout), data, boardNow(q.Position), sheet.UnderWay(q.Game, q.Rules.Games, len(q.Drawn)), block.Figures{
		{Name: sheet.WinName(q.Rules.Games), Value: block.Chance(odds.Win), Lead: true},
		{Name: engine.Say("Clear in this game"), Value: block.Chance(odds.Clear), Lead: true},
	})
	for _, ball := range odds.Next {
		data.Next = append(data.Next, nextData(ball))
	}
	if len(odds.Next) > 0 {
		page.Add(block.Heading(engine.Say("The next ball")), nextTable(odds.Next))
	}
	page.Add(lengthWhatIfs(q.Rules).Notes()...)
	if odds.Sampling.Trials > 0 {
		page.Add(sheet.SamplingNote(odds.Sampling))
	} else {
		page.Add(block.Note(engine.Say("Exact, over every ordered draw. It is assumed that balls act one at a time, and that every game has the same layout.")))
	}
	page.Add(block.Note(engine.Say("The bomb is this game's alone. In the games to come it is on a random balloon.")))
	return page
}

// boardNow draws the balloons that are left with the reach, which only a known bomb settles.
func boardNow(p moonlight.Position) block.Block {
	now := scene{layout: p.Layout, grid: moonlight.NewGrid(p.Rules.Bomb)}
	if len(p.Drawn) == 0 {
		return now.board(bombCaption(p.Rules.Bomb))
	}
	game, err := moonlight.Play(p.Layout, p.Rules, p.Drawn)
	if err != nil {
		return block.Paragraph(engine.Say("This game's bomb was not given, so these are means over its 16 places."))
	}
	last := game.Steps[len(game.Steps)-1]
	now.grid, now.markedArrows = last.After, last.Reach
	return now.board(stepCaption(last))
}

// nextTable puts the best first, and arrows that are worth the same in one row.
func nextTable(next []enumerate.MoonlightBall) block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Arrows fired"), engine.Say("Chance"), engine.Say("This game"), engine.Say("Win rate")}}
	next = slices.SortedStableFunc(slices.Values(next), func(a, b enumerate.MoonlightBall) int { return cmp.Compare(b.Clear.Value(), a.Clear.Value()) })
	for len(next) > 0 {
		ball, chance := next[0], next[0].Chance.Fraction()
		arrows := moonlight.Layout(0).With(ball.Arrow)
		for next = next[1:]; len(next) > 0 && next[0].Arrow > 0 && ball.Arrow > 0 && next[0].Clear.Fraction().Cmp(ball.Clear.Fraction()) == 0; next = next[1:] {
			arrows = arrows.With(next[0].Arrow)
			chance.Add(chance, next[0].Chance.Fraction())
		}
		table.Add(block.Words(arrowsName(arrows)), block.Rate(figure.Exact(chance)), block.Rate(ball.Clear), block.Rate(ball.Win))
	}
	return table
}

func midGameSubject(odds *enumerate.MoonlightMidGameOdds) reports.Page {
	q := odds.Question
	whatIfs, drawn := whatIfsOf(q.Rules), make([]string, len(q.Drawn))
	for i, arrow := range q.Drawn {
		drawn[i] = strconv.Itoa(arrow)
	}
	whatIfs["game"] = strconv.Itoa(q.Game)
	whatIfs.Note("drawn", strings.Join(drawn, ","), "")
	return reports.NewPage(title(q.Layout), whatIfs, boardNow(q.Position), sheet.UnderWay(q.Game, q.Rules.Games, len(q.Drawn)))
}
