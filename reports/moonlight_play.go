package reports

import (
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type moonlightPlayData struct {
	Game   string              `json:"game"`
	Layout []int               `json:"layout"`
	Bomb   string              `json:"bomb"`
	Clear  bool                `json:"clear"`
	Steps  []moonlightStepData `json:"steps"`
}

type moonlightStepData struct {
	Arrow int      `json:"arrow"`
	Board []string `json:"board"`
	Left  int      `json:"left"`
	Reach []int    `json:"reach"`
}

// MoonlightPlay returns the page that shows one game of Moonlight, ball by ball.
func MoonlightPlay(game moonlight.Game) Page {
	data := &moonlightPlayData{"moonlight", game.Layout.Arrows(), game.Rules.Bomb.String(), game.Clear(), []moonlightStepData{}}
	grid := game.Start
	page := newPage(moonlightTitle(game.Layout), data,
		moonlightScene{layout: game.Layout, grid: grid}.board(bombCaption(game.Rules.Bomb)))
	for i, step := range game.Steps {
		data.Steps = append(data.Steps, moonlightStepData{step.Arrow, step.After.Lines(), step.After.Left(), step.Reach.Arrows()})
		page.add(moonlightStep(game.Layout, i+1, grid, step)...)
		grid = step.After
	}
	switch {
	case game.Clear():
		page.add(block.Paragraph(say("Cleared with ball %d.", len(game.Steps))))
	case len(game.Steps) == game.Rules.Balls:
		page.add(block.Paragraph(say("Not cleared. Balloons left: %d.", grid.Left())))
	default:
		page.add(block.Paragraph(say("Balls to come: %d. Balloons left: %d.", game.Rules.Balls-len(game.Steps), grid.Left())))
	}
	return page
}

func moonlightStep(layout moonlight.Layout, ball int, before moonlight.Grid, step moonlight.Step) []block.Block {
	switch {
	case step.Arrow == 0:
		return []block.Block{block.Paragraph(say("Ball %d fires no arrow.", ball))}
	case step.After == before:
		return []block.Block{block.Paragraph(say("Ball %d fires arrow %d, which pops nothing.", ball, step.Arrow))}
	}
	caption := say("Left: %d", step.After.Left())
	if step.Reach != 0 {
		caption = say("Reach: %s would clear", step.Reach.String())
	}
	shot := moonlightScene{layout, moonlight.Layout(0).With(step.Arrow), before, step.Popped}
	return []block.Block{
		block.Heading(say("Ball %d fires arrow %d", ball, step.Arrow)),
		block.Gallery{
			shot.board(say("Popped: %d", before.Left()-step.After.Left())),
			moonlightScene{layout: layout, markedArrows: step.Reach, grid: step.After}.board(caption),
		},
	}
}
