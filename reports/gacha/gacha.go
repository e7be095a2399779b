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
	whatIfs, data := sheet.WhatIfs{}, g.data()
	whatIfs.Note("need", strconv.Itoa(g.Needed()), strconv.Itoa(len(g.Rates)))
	whatIfs.Note("copies", strconv.Itoa(g.CopiesEach()), "1")
	for flag, value := range map[string]any{
		"copies": g.CopiesOf, "owned": g.Owned, "ceiling": g.Ceiling, "bundle": g.Bundle, "last-slot": data.LastSlot, "box": g.Box, "pack": g.Pack,
		"hit": data.Hit, "pity": g.Pity, "soft-pity": data.SoftPity, "guarantee": g.Guarantee, "sure-by": g.SureBy, "since": g.Since, "guaranteed": g.Guaranteed,
	} {
		if text := fmt.Sprint(value); text != "0" && text != "false" {
			whatIfs.Note(flag, strings.Trim(text, "[]"), "")
		}
	}
	return reports.NewPage(g.title(), whatIfs, g.describe())
}
