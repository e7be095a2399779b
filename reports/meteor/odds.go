package meteor

import (
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// View says how much a page of Meteor Bomber odds shows.
type View struct {
	Detail bool  // add the full odds sheet, which JSON always has
	Bet    int64 // if above 0, show wins in medals too
	Sort   bool  // put the best card of a sweep first
}

// An oddsSheet is odds on their way to a page.
type oddsSheet struct {
	*enumerate.MeteorOdds
	View
	spread enumerate.MeteorSpread
}

// Odds returns the page of a Meteor Bomber game's exact odds.
func Odds(odds *enumerate.MeteorOdds, view View) reports.Page {
	s := oddsSheet{odds, view, odds.Spread()}
	page := reports.NewPage(title(odds.Game.Card()), s.data())
	if s.Game.Due() == 0 {
		page.Add(finished(s.Game, s.Bet)...)
		return page
	}
	page.Add(slices.Concat(s.position(s.figures()), s.sections(), s.notes())...)
	return page
}

// sections follow the board and the main figures of exact odds.
func (s oddsSheet) sections() (blocks []block.Block) {
	if len(s.Next) > 0 {
		blocks = append(blocks, block.Heading(engine.Say("Reach: the odds after each next ball")), s.reach())
	}
	blocks = append(blocks,
		block.Heading(engine.Say("Chests, from the left")), s.chests(),
		block.Heading(engine.Say("Payouts")), s.payouts(payoutGroups(s.Payouts)))
	if s.Detail {
		blocks = append(blocks, s.detail()...)
	}
	return blocks
}

func (s oddsSheet) notes() []block.Block {
	return append([]block.Block{bomber.ExactNote(s.Draws, s.Game.Batches())}, gameNotes(s.Game)...)
}

// position shows the board and the main figures.
func (s oddsSheet) position(figures block.Figures) []block.Block {
	var reach []int
	for _, next := range s.Next {
		if len(newlyOpen(s.Game, next.After)) > 0 {
			reach = append(reach, next.Ball)
		}
	}
	board := gameBoard(s.Game, reach)
	if len(reach) > 0 {
		board.Caption = engine.Say("Reach: %s", sheet.List(reach))
	}
	return append(soFar(s.Game), board, figures, legend(board))
}

// soFar tells of the balls that a game has drawn, if any.
func soFar(game meteor.Game) []block.Block {
	drawn := game.Balls()
	if len(drawn) == 0 {
		return nil
	}
	state := engine.Say("After the balls %s. Won so far: %s.", sheet.List(drawn), multiple(game.Card().Payout(game.Outcome())))
	return append([]block.Block{block.Paragraph(state)}, waiting(game)...)
}

// waiting tells of the balls that have landed in an unfinished batch, if any.
func waiting(game meteor.Game) []block.Block {
	balls := game.Balls()
	for _, step := range game.Steps() {
		balls = balls[len(step.Balls):]
	}
	if len(balls) == 0 {
		return nil
	}
	return []block.Block{block.Paragraph(engine.Say("Landed, and waiting for the rest of the batch: %s.", sheet.List(balls)))}
}

// winLevels are the payouts whose chance is a main figure.
var winLevels = []struct {
	name   engine.Message
	payout meteor.Multiple
}{{engine.Say("At least 1×"), meteor.Bet}, {engine.Say("At least 3×"), 3 * meteor.Bet}, {engine.Say("At least 10×"), 10 * meteor.Bet}}

func (s oddsSheet) figures() block.Figures {
	figures := block.Figures{
		{Name: engine.Say("Payout rate"), Value: block.Percent(s.PayoutRate, 2), Lead: true},
		{Name: engine.Say("All-clear rate"), Value: block.Chance(s.Clear)},
		{Name: engine.Say("Any win"), Value: block.Chance(s.AtLeast(1))},
	}
	for _, level := range winLevels {
		figures = append(figures, block.Figure{Name: level.name, Value: block.Chance(s.AtLeast(level.payout))})
	}
	top := s.Payouts[len(s.Payouts)-1]
	topPayout := multiple(top.Payout)
	if top.Draws < s.Draws {
		topPayout.Aside = block.OneIn(s.Chance(top.Draws)).Shown
	}
	figures = append(figures,
		block.Figure{Name: engine.Say("Mean longest chain"), Value: block.Number(s.MeanChain, 2)},
		block.Figure{Name: engine.Say("Top payout"), Value: topPayout})
	if s.Bet > 0 {
		figures = append(figures,
			block.Figure{Name: engine.Say("Medals bet"), Value: block.Count(s.Bet)},
			block.Figure{Name: engine.Say("Mean win in medals"), Value: block.Number(block.Float(s.PayoutRate.Value()*float64(s.Bet)), 2)},
			block.Figure{Name: engine.Say("Top win in medals"), Value: medals(top.Payout, s.Bet)})
	}
	return figures
}

func (s oddsSheet) reach() block.Table {
	bars := block.Table{Columns: []engine.Message{engine.Say("Number"), engine.Say("Opens chests"), engine.Say("All-clear rate"), engine.Say("Payout rate")}}
	for _, next := range s.Next {
		bars.AddBar(next.PayoutRate.Value(), block.Count(next.Ball), opening(s.Game, next.After), block.Rate(next.Clear), block.Percent(next.PayoutRate, 2))
	}
	return bars
}

func (s oddsSheet) chests() block.Table {
	bars := block.Table{Columns: []engine.Message{engine.Say("Chest"), engine.Say("Base pay"), engine.Say("Chance to open")}}
	for i, chest := range s.Chests {
		bars.AddBar(chest.Open.Value(), block.Count(i+1), multiple(s.Game.Card().ChestBase(i)), block.Chance(chest.Open))
	}
	return bars
}

func (s oddsSheet) chains() block.Table {
	bars := block.Table{Columns: []engine.Message{engine.Say("Chain"), engine.Say("Chance")}}
	for _, count := range s.Chains {
		chance := s.Chance(count.Draws)
		bars.AddBar(chance.Value(), block.Count(count.Chain), block.Chance(chance))
	}
	return bars
}

// examples replays the example draws, so that what is said of each is what it does.
func (s oddsSheet) examples() block.Table {
	table := block.Table{Columns: []engine.Message{engine.Say("Result"), engine.Say("Payout"), engine.Say("Chain"), engine.Say("Balls in order")}}
	add := func(name engine.Message, balls []int) {
		if end, err := s.Game.Draw(balls[len(s.Game.Balls()):]...); err == nil {
			table.Add(block.Words(name), multiple(end.Card().Payout(end.Outcome())), block.Count(end.Outcome().Chain), block.Text(sheet.List(balls)))
		}
	}
	isTop := func(balls []int) bool { return slices.Equal(balls, s.TopDraw) }
	top := engine.Say("Top payout")
	if slices.ContainsFunc(s.ClearDraws, isTop) {
		top = engine.Say("Top all-clear")
	}
	add(top, s.TopDraw)
	for _, balls := range s.ClearDraws {
		if !isTop(balls) {
			add(engine.Say("An all-clear"), balls)
		}
	}
	return table
}
