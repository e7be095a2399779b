package api

import (
	"context"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

type playQuestion struct {
	position
	Random bool `json:"random"` // complete the batch at random
}

// A playLine is a game so far, moment by moment. More balls only add frames, or replace a last "landed".
type playLine struct {
	Balls    []int          `json:"balls"`
	Batches  engine.Batches `json:"batches"`
	Warnings []string       `json:"warnings"`
	Frames   []frame        `json:"frames"`
	Record   string         `json:"record,omitempty"` // once the game is over: the card file, with its balls
}

type frame struct {
	Phase   string  `json:"phase"` // hit, fire, fall, match or drop; rest between batches, and landed within one
	Caption string  `json:"caption"`
	Drawn   int     `json:"drawn"` // how many of the balls have landed
	Cells   cells   `json:"cells"`
	Marks   []int   `json:"marks"`
	Falls   []int   `json:"falls,omitempty"` // for each cell, the rows by which its piece has just fallen
	Reach   []int   `json:"reach,omitempty"`
	Chests  []chest `json:"chests"`
	Won     string  `json:"won"`
}

// play answers with a game's frames. A ball that cannot be drawn is passed over, so that it costs no other.
func play(_ context.Context, x *exchange, q playQuestion) error {
	game, err := q.Card.revealed()
	if err != nil {
		return err
	}
	for _, ball := range q.Balls {
		if next, err := game.Draw(ball); err == nil {
			game = next
		}
	}
	if q.Random {
		free := slices.DeleteFunc(engine.RandomDraw(unseeded(), engine.Pockets), func(ball int) bool { return slices.Contains(game.Balls(), ball) })
		if game, err = game.Draw(free[:game.Due()]...); err != nil {
			return err
		}
	}
	frames, err := framesOf(x, game)
	if err != nil {
		return err
	}
	return x.send(playLine{append([]int{}, game.Balls()...), game.Batches(), x.translate(q.Card.warnings()), frames, recordOf(game)})
}

func recordOf(game meteor.Game) string {
	if game.Due() > 0 {
		return ""
	}
	card := *game.Card()
	card.Record.SetBalls(game.Balls())
	return card.String()
}

func framesOf(x *exchange, game meteor.Game) ([]frame, error) {
	before, err := meteor.NewGame(*game.Card(), game.Batches())
	if err != nil {
		return nil, err
	}
	frames := []frame{stillFrame(x, before, x.say("Pick the balls as they land, or draw at random."))}
	for _, step := range game.Steps() {
		rest := stillFrame(x, step.After, "")
		rest.Reach = step.After.Reach()
		rest.Caption = restCaption(x, step, rest.Reach)
		frames = append(append(frames, stepFrames(x, before, step)...), rest)
		before = step.After
	}
	if landed := game.Balls()[len(before.Balls()):]; len(landed) > 0 {
		waiting := stillFrame(x, game, x.say("Landed, and waiting for the rest of the batch: %s.", listed(landed)))
		waiting.Phase, waiting.Reach = "landed", game.Reach()
		for i, c := range waiting.Cells {
			if slices.Contains(landed, int(c.Number)) {
				waiting.Marks = append(waiting.Marks, i)
			}
		}
		frames = append(frames, waiting)
	}
	return frames, nil
}

// stillFrame returns the frame of a game in which nothing moves.
func stillFrame(x *exchange, game meteor.Game, caption string) frame {
	card, outcome := game.Card(), game.Outcome()
	return frame{
		Phase: "rest", Caption: caption, Drawn: len(game.Balls()), Cells: cellsOf(game.Grid(), meteor.Columns), Marks: []int{},
		Chests: chestsOf(card, outcome), Won: x.say("%s×", card.Payout(outcome).String()),
	}
}

func restCaption(x *exchange, step meteor.Step, reach []int) string {
	switch {
	case step.After.Outcome().Clear:
		return x.say("All-clear!")
	case step.After.Due() == 0:
		return x.say("The game is over.")
	case len(reach) > 0:
		return x.say("Reach: %s", listed(reach))
	case step.Chain == 0:
		return x.say("After %s: not on the board", listed(step.Balls))
	}
	return x.say("After %s: chain %d", listed(step.Balls), step.Chain)
}

func stepFrames(x *exchange, before meteor.Game, step meteor.Step) (frames []frame) {
	chain := 1
	for i, moment := range step.Frames {
		f := stillFrame(x, before, "")
		f.Drawn, f.Cells = len(step.After.Balls()), cellsOf(moment.Grid, meteor.Columns)
		f.Marks = f.Cells.marked(moment.Marks)
		switch moment.Phase {
		case meteor.Hit:
			f.Phase, f.Caption = "hit", x.say("Drawn: %s", listed(step.Balls))
		case meteor.Fire:
			f.Phase, f.Caption = "fire", x.say("Bombs and meteors fire")
		case meteor.Fall:
			f.Phase, f.Caption, f.Falls = "fall", x.say("Chain %d", chain), falls(&step.Frames[i-1])
		case meteor.Match:
			chain++
			f.Phase, f.Caption = "match", x.say("Chain %d", chain)
		case meteor.Drop:
			f.Phase, f.Caption = "drop", x.say("Numbers drop back, armed")
		}
		frames = append(frames, f)
	}
	return frames
}

// falls returns how far the piece in each cell has come once a frame's marked cells are gone.
func falls(before *meteor.Frame) []int {
	var kept [meteor.Columns][]int // the rows that stay
	for x, column := range &before.Grid {
		for y, c := range column {
			if c.Colour != meteor.Empty && !before.Marks[x][y] {
				kept[x] = append(kept[x], y)
			}
		}
	}
	all := cellsOf(before.Grid, meteor.Columns)
	rows := make([]int, len(all))
	for i := range rows {
		if x, y := all.place(i); y < len(kept[x]) {
			rows[i] = kept[x][y] - y
		}
	}
	return rows
}
