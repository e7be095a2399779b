package api

import (
	"context"
	"strings"

	gachagame "github.com/lottaodds/lotta/cmd/lotta/internal/games/gacha"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/gacha"
)

// A pastedTable is a gacha's rate table, and the rows that were tapped in it.
type pastedTable struct {
	Text, Box string
	Unit      gacha.Unit
	Picks     []int
}

// A tableLine tells how each line of a table was read, and gives the form's fields for the picked ones.
type tableLine struct {
	Rows     []tableRow       `json:"rows"`
	Readings []engine.Reading `json:"readings,omitempty"` // of its first number that lacks a unit
	Rates    string           `json:"rates"`
	Names    string           `json:"names"`
	Hit      string           `json:"hit"`
}

type tableRow struct {
	Rarity  string `json:"rarity"`
	Name    string `json:"name"`
	Rate    string `json:"rate"` // empty if the line is in doubt
	Note    string `json:"note"` // why it cannot be picked
	Section int    `json:"section"`
	Title   string `json:"title"` // of the section
}

func listTable(_ context.Context, x *exchange, q pastedTable) error {
	const mostNames = 40                                    // that a report lists, and so that a link needs
	box, _ := input.ParseWhole(q.Box, 1, gacha.MaxItems*10) // the form tells of a bad one
	table, err := gacha.Notation{Unit: q.Unit, Box: box}.ReadTable([]byte(q.Text))
	if err != nil {
		return err
	}
	var answer tableLine
	for _, line := range table {
		if answer.Rows = append(answer.Rows, x.tableRow(line)); line.Err != nil && answer.Readings == nil {
			answer.Readings = line.Err.Readings
		}
	}
	var picked gacha.Table
	var names []string
	for _, row := range q.Picks {
		if row >= 0 && row < len(table) && answer.Rows[row].Note == "" {
			picked, names = append(picked, table[row]), append(names, strings.Join(gacha.ParseNames(table[row].Name), " "))
		}
	}
	answer.Rates, answer.Hit = gacha.FormatRates(picked.Rates()), gachagame.UnknownHit
	if top := table.TopRate(picked); top != nil {
		answer.Hit = engine.FormatRate(top)
	}
	if len(names) <= mostNames && strings.Join(names, "") != "" {
		answer.Names = strings.Join(names, ",")
	}
	return x.send(answer)
}

func (x *exchange) tableRow(line gacha.Line) tableRow {
	row := tableRow{line.Rarity, line.Name, engine.FormatRate(line.Rate), "", line.Section.Number, line.Section.Title}
	if row.Title == "" {
		row.Title = x.say("From line %d", row.Section)
	}
	switch {
	case line.Err != nil:
		row.Rate, row.Note = "", x.say("Line %d: %s", line.Number, line.Err.Cause)
	case line.Role == gacha.Blank:
		row.Note = x.say("No item")
	case line.Role == gacha.Subtotal:
		row.Rarity, row.Note = "", x.say("A sum of other lines")
	case line.Role == gacha.RarityRate:
		row.Note = x.say("The whole rarity")
	}
	return row
}
