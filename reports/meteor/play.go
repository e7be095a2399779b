package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type playData struct {
	Game     string          `json:"game"`
	Batches  string          `json:"batches"`
	Balls    []int           `json:"balls"`
	Finished bool            `json:"finished"`
	Payout   meteor.Multiple `json:"payout"`
	Clear    bool            `json:"clear"`
	MaxChain int             `json:"max_chain"`
	Steps    []stepData      `json:"steps"`
	Reach    [][]int         `json:"reach"` // after each step

	WhatIfs sheet.WhatIfs `json:"what_if,omitempty"`
}

type stepData struct {
	Balls      []int    `json:"balls"`
	Chain      int      `json:"chain"`
	Board      []string `json:"board"`
	MeteorHits []int    `json:"meteor_hits"`
	Open       []bool   `json:"open"`
}

// Play returns the page of one Meteor Bomber game, as far as its last complete batch.
func Play(game meteor.Game) reports.Page {
	card, outcome := game.Card(), game.Outcome()
	data := playData{
		Game: "meteor", Batches: game.Batches().String(), Balls: append([]int{}, game.Balls()...), Finished: game.Due() == 0,
		Payout: card.Payout(outcome), Clear: outcome.Clear, MaxChain: outcome.Chain, Steps: []stepData{}, Reach: [][]int{},
		WhatIfs: cardWhatIfs(card),
	}
	before, _ := meteor.NewGame(*card, game.Batches()) // as game itself was started
	boards := block.Gallery{gameBoard(before, nil)}
	boards[0].Caption = engine.Say("At the start")
	table := block.Table{Columns: []engine.Message{engine.Say("Batch"), engine.Say("Balls in order"), engine.Say("Chain"), engine.Say("Opens chests"), engine.Say("Won so far")}}
	for i, step := range game.Steps() {
		reach := step.After.Reach()
		board := gameBoard(step.After, reach)
		board.Caption = stepCaption(step, reach)
		boards = append(boards, board)
		table.Add(block.Words(batchName(i)), block.Text(sheet.List(step.Balls)), block.Count(step.Chain), opening(before, step.After),
			multiple(card.Payout(step.After.Outcome())))
		data.Steps, data.Reach = append(data.Steps, stepDataOf(step)), append(data.Reach, reach)
		before = step.After
	}

	page := reports.NewPage(title(card), data, boards, legend(boards...))
	if len(table.Rows) > 0 {
		page.Add(block.Heading(engine.Say("Batch by batch")), table)
	}
	page.Add(block.Heading(engine.Say("Result")), playFigures(game))
	if !data.Finished {
		page.Add(block.Paragraph(engine.Say("The game is not over. Balls still to come: %d.", game.Batches().Balls()-len(data.Balls))))
		page.Add(waiting(game)...)
	}
	page.Add(gameNotes(game)...)
	return page
}

// finished stands in for the odds of a game that has no ball to come. A bet above 0 adds the win in medals.
func finished(game meteor.Game, bet int64) []block.Block {
	board, figures := gameBoard(game, nil), playFigures(game)
	if bet > 0 {
		figures = append(figures, block.Figure{Name: engine.Say("Medals won"), Value: medals(game.Card().Payout(game.Outcome()), bet)})
	}
	over := block.Paragraph(engine.Say("The game is over, after the balls %s.", sheet.List(game.Balls())))
	return append([]block.Block{over, board, figures, legend(board)}, gameNotes(game)...)
}

func stepCaption(step meteor.Step, reach []int) engine.Message {
	caption := engine.Say("After %s: chain %d", sheet.List(step.Balls), step.Chain)
	if step.Chain == 0 {
		caption = engine.Say("After %s: not on the board", sheet.List(step.Balls))
	}
	if len(reach) > 0 {
		caption = engine.Say("%s, reach %s", caption, sheet.List(reach))
	}
	return caption
}

func playFigures(game meteor.Game) block.Figures {
	card, outcome := game.Card(), game.Outcome()
	figures := block.Figures{{Name: engine.Say("Payout"), Value: multiple(card.Payout(outcome)), Lead: true}}
	for chest := range card.Chests.Len() {
		if outcome.Open[chest] {
			figures = append(figures, block.Figure{Name: engine.Say("Chest %d", chest+1), Value: multiple(card.ChestPay(outcome, chest))})
		}
	}
	if outcome.Clear {
		figures = append(figures, block.Figure{Name: engine.Say("All-clear bonus"), Value: multiple(card.ClearPay(outcome))})
	}
	return append(figures, block.Figure{Name: engine.Say("Longest chain"), Value: block.Count(outcome.Chain)})
}

func stepDataOf(step meteor.Step) stepData {
	outcome, chests := step.After.Outcome(), step.After.Card().Chests.Len()
	data := stepData{Balls: step.Balls, Chain: step.Chain, Board: step.After.Grid().Lines(), Open: outcome.Open[:chests]}
	for _, hits := range outcome.Hits[:chests] {
		data.MeteorHits = append(data.MeteorHits, int(hits))
	}
	return data
}
