package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/bomber"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type dealtData struct {
	Seed    uint64          `json:"seed"`
	Cards   []dealtCardData `json:"cards"`
	WhatIfs sheet.WhatIfs   `json:"what_if,omitempty"`
}

type dealtCardData struct {
	File       string            `json:"file,omitempty"`
	Card       string            `json:"card"`
	PayoutRate *enumerate.Figure `json:"payout_rate,omitempty"`
	Clear      *enumerate.Figure `json:"clear,omitempty"`
}

// Dealt returns the page of a dealing's cards. If they were saved, files holds
// the name of each, and the page lists those in place of the cards.
func Dealt(dealing study.Dealing, cards []study.DealtCard, files []string) reports.Page {
	data := dealtData{Seed: dealing.Seed, Cards: make([]dealtCardData, len(cards)), WhatIfs: dealWhatIfs(dealing.Deal)}
	list := block.Table{Columns: []engine.Message{engine.Say("Card"), engine.Say("Chests")}}
	if dealing.Target != nil {
		list.Columns = append(list.Columns, engine.Say("Exact payout rate"), engine.Say("All-clear"))
	}
	var texts []block.Block
	for i, dealt := range cards {
		entry := &data.Cards[i]
		entry.Card = dealt.Card.String()
		row := []block.Value{block.Text(dealt.Card.Title), block.Text(dealt.Card.Chests.String())}
		if i < len(files) {
			entry.File, row[0] = files[i], block.Text(files[i])
		} else {
			texts = append(texts, block.Verbatim(entry.Card))
		}
		if odds := dealt.Odds; odds != nil {
			entry.PayoutRate, entry.Clear = &odds.PayoutRate, &odds.Clear
			row = append(row, block.Rate(odds.PayoutRate), block.Chance(odds.Clear))
		}
		list.Add(row...)
	}
	page := reports.NewPage(engine.Say("Meteor Bomber: dealt cards"), data, list)
	page.Add(texts...)
	page.Add(block.Note(engine.Say("Dealt from seed %d. These cards are not from a real machine.", dealing.Seed)))
	page.Add(data.WhatIfs.Caveats(bomber.Words)...)
	return page
}
