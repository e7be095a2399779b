package job

import (
	"encoding/json"
	"fmt"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
)

// version1 kept Meteor Bomber's jobs as cards and a view, and any other game's as a question or layouts.
type version1 struct {
	Job
	Cards []struct {
		Row
		Title, Text    string
		Batches, Drawn []int
		WhatIfs        map[string]string `json:"what_if"`
	}
	Detail, Readings bool
	Bet              int64

	Question *game.Question
	Layouts  *struct {
		Flags   string
		Layouts []Row
	}
}

func decodeVersion1(data []byte) (Job, bool) {
	old := version1{Job: Job{Game: "meteor"}} // the first jobs named no game
	err := json.Unmarshal(data, &old)
	j := old.Job
	j.Version = version
	if old.Question != nil {
		j.Rows = []Row{{Question: old.Question}}
	}
	if old.Layouts != nil {
		j.Sweep, j.Flags, j.Rows = true, old.Layouts.Flags, old.Layouts.Layouts
	}
	view := map[string]string{"detail": fmt.Sprint(old.Detail), "readings": fmt.Sprint(old.Readings)}
	if old.Bet != 0 {
		view["bet"] = fmt.Sprint(old.Bet)
	}
	for _, card := range old.Cards {
		if card.Error == nil {
			card.Question = &game.Question{Fields: game.CardFields(card.Batches, card.Drawn), View: view, Text: card.Text, Title: card.Title, WhatIfs: card.WhatIfs}
		}
		j.Rows = append(j.Rows, card.Row)
	}
	return j, err == nil
}
