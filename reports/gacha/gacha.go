// Package gacha holds the sheets of gacha.
package gacha

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// Check returns the page of a check of this game.
func Check(check *enumerate.Check) reports.Page {
	return reports.Check("gacha", subject(check.Odds.(*enumerate.GachaOdds)), check)
}

func subject(odds *enumerate.GachaOdds) reports.Page {
	g := terms{enumerate.GachaQuestion{Game: odds.Question.Game}}
	whatIfs := sheet.WhatIfs{}
	whatIfs.Note("need", strconv.Itoa(g.Needed()), strconv.Itoa(len(g.Rates)))
	whatIfs.Note("copies", strconv.Itoa(g.CopiesEach()), "1")
	whatIfs.Note("owned", strings.Trim(fmt.Sprint(g.Owned), "[]"), "")
	whatIfs.Note("ceiling", strconv.FormatInt(g.Ceiling, 10), "0")
	data := g.data()
	whatIfs.Note("copies", strings.Trim(fmt.Sprint(g.CopiesOf), "[]"), "")
	for flag, count := range map[string]int{"pity": g.Pity, "sure-by": g.SureBy, "since": g.Since, "bundle": g.Bundle, "box": g.Box, "pack": g.Pack} {
		whatIfs.Note(flag, strconv.Itoa(count), "0")
	}
	whatIfs.Note("hit", data.Hit, "")
	whatIfs.Note("soft-pity", data.SoftPity, "")
	whatIfs.Note("last-slot", data.LastSlot, "")
	whatIfs.Note("guarantee", strconv.FormatBool(g.Guarantee), "false")
	whatIfs.Note("guaranteed", strconv.FormatBool(g.Guaranteed), "false")
	return reports.NewPage(g.title(), whatIfs, g.describe())
}
