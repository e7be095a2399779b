package moonlight

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type playData struct {
	Game    string        `json:"game"`
	Layout  []int         `json:"layout"`
	Bomb    string        `json:"bomb"`
	Clear   bool          `json:"clear"`
	Steps   []stepData    `json:"steps"`
	WhatIfs sheet.WhatIfs `json:"what_if,omitempty"`
}

type stepData struct {
	Arrow int      `json:"arrow"`
	Board []string `json:"board"`
	Left  int      `json:"left"`
	Reach []int    `json:"reach"`
}

// Play returns the page that shows one game of Moonlight, ball by ball.
func Play(game moonlight.Game) reports.Page {
	data := &playData{"moonlight", game.Layout.Arrows(), game.Rules.Bomb.String(), game.Clear(), []stepData{}, lengthWhatIfs(game.Rules)}
	grid := moonlight.NewGrid(game.Rules.Bomb)
	page := reports.NewPage(title(game.Layout), data,
		scene{layout: game.Layout, grid: grid}.board(bombCaption(game.Rules.Bomb)))
	page.Add(data.WhatIfs.Caveats(words)...)
	for i, step := range game.Steps {
		data.Steps = append(data.Steps, stepData{step.Arrow, step.After.Lines(), step.After.Left(), step.Reach.Arrows()})
		page.Add(stepBlocks(game.Layout, i+1, grid, step)...)
		grid = step.After
	}
	switch {
	case game.Clear():
		page.Add(block.Paragraph(engine.Say("Cleared with ball %d.", len(game.Steps))))
	case len(game.Steps) == game.Rules.Balls:
		page.Add(block.Paragraph(engine.Say("Not cleared. Balloons left: %d.", grid.Left())))
	default:
		page.Add(block.Paragraph(engine.Say("Balls to come: %d. Balloons left: %d.", game.Rules.Balls-len(game.Steps), grid.Left())))
	}
	return page
}

func stepBlocks(layout moonlight.Layout, ball int, before moonlight.Grid, step moonlight.Step) []block.Block {
	switch {
	case step.Arrow == 0:
		return []block.Block{block.Paragraph(engine.Say("Ball %d fires no arrow.", ball))}
	case step.After == before:
		return []block.Block{block.Paragraph(engine.Say("Ball %d fires arrow %d, which pops nothing.", ball, step.Arrow))}
	}
	shot := scene{layout, moonlight.Only(step.Arrow), before, step.Popped}
	return []block.Block{
		block.Heading(engine.Say("Ball %d fires arrow %d", ball, step.Arrow)),
		block.Gallery{shot.board(engine.Say("Popped: %d", before.Left()-step.After.Left())), stepBoard(layout, step)},
	}
}
