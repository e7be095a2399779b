package reports

import (
	"math"
	"strconv"

	"github.com/lottaodds/lotta/reports/internal/sheet"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type checkData struct {
	Game        string           `json:"game"`
	Trials      int64            `json:"trials"`
	Seed        uint64           `json:"seed"`
	Agrees      bool             `json:"agrees"`
	FalseAlarms float64          `json:"false_alarm_rate"`
	Threshold   float64          `json:"threshold"`
	Figures     []comparisonData `json:"figures"`
	WhatIfs     sheet.WhatIfs    `json:"what_if,omitempty"`
}

type comparisonData struct {
	Name    string           `json:"name"`
	Exact   enumerate.Figure `json:"exact"`
	Sampled enumerate.Figure `json:"sampled"`
	PValue  float64          `json:"p_value"`
	Agrees  bool             `json:"agrees"`
}

// Check sets a game's exact figures beside its sampled ones, after a page that says what was checked.
func Check(game string, page Page, check *enumerate.Check) Page {
	far := len(check.Disagreements())
	whatIfs, _ := page.Data.(sheet.WhatIfs)
	data := checkData{game, check.Trials, check.Seed, far == 0, check.FalseAlarms(), check.Threshold(), nil, whatIfs}
	table := block.Table{Columns: []engine.Message{engine.Say("Figure"), engine.Say("Exact"), engine.Say("Sampled"), engine.Say("p-value"), engine.Say("Agrees")}}
	for _, c := range check.Comparisons {
		data.Figures = append(data.Figures, comparisonData{c.Key, c.Exact, c.Sampled, c.PValue, check.Agrees(c)})
		exact, sampled, verdict := block.Number(c.Exact, 3), block.Number(c.Sampled, 3), engine.Say("NO")
		if c.Rate {
			exact, sampled = block.Rate(c.Exact), block.Rate(c.Sampled)
		}
		if check.Agrees(c) {
			verdict = engine.Say("yes")
		}
		table.Add(block.Words(c.Name), exact, sampled, pValue(c.PValue), block.Words(verdict))
	}
	verdict := engine.Say("The exact and sampled figures agree.")
	if far > 0 {
		verdict = engine.Say("The exact and sampled figures DISAGREE, in %d of %d.", far, len(check.Comparisons))
	}
	page.Data = data
	page.Add(block.Heading(engine.Say("Exact against sampled")), table,
		block.Paragraph(verdict),
		sheet.SamplingNote(check.Sampling),
		block.Note(engine.Say("A figure disagrees when its p-value is under %s. If the exact odds are right, at most 1 check in %s raises a false alarm, over all its figures together. An exact figure just outside its interval is no alarm: up to 1 in 20 are.",
			pValue(check.Threshold()), block.Count(int(math.Round(1/check.FalseAlarms()))))),
	)
	return page
}

// pValue shows two or three digits, down to the least that any threshold needs.
func pValue(p float64) block.Value {
	const least = 1e-9
	if p < least {
		return block.Number(block.Float(p), 0).As(engine.Say("<%s", strconv.FormatFloat(least, 'f', -1, 64)))
	}
	return block.Number(block.Float(p), max(3, 1-int(math.Floor(math.Log10(p)))))
}
