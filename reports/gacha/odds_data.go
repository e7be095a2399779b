package gacha

import (
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

type oddsData struct {
	sheet.Method
	termsData
	MeanDraws   enumerate.Figure  `json:"mean_draws"`
	MeanCost    *float64          `json:"mean_cost,omitempty"`
	Percentiles []percentileData  `json:"percentiles"`
	WithinDraws *int64            `json:"within_draws,omitempty"`
	Within      *enumerate.Figure `json:"within,omitempty"`
	Steps       []stepData        `json:"steps,omitempty"`
	Curve       any               `json:"curve,omitempty"`
}

type percentileData struct {
	Percent float64  `json:"percent"`
	Draws   int64    `json:"draws"`
	Low     *int64   `json:"low,omitempty"`
	High    *int64   `json:"high,omitempty"`
	Cost    *float64 `json:"cost,omitempty"`
}

type stepData struct {
	Items int      `json:"items"`
	Draws float64  `json:"draws"`
	Cost  *float64 `json:"cost,omitempty"`
}

func (g oddsSheet) oddsData() oddsData {
	odds := g.odds
	data := oddsData{
		Method: sheet.MethodOf("gacha", odds.Sampling), termsData: g.data(),
		MeanDraws: odds.MeanDraws, MeanCost: g.cost(odds.MeanDraws.Value()), WithinDraws: odds.Question.Within, Within: odds.Within, Curve: odds.Curve,
	}
	for _, p := range odds.Percentiles {
		row := percentileData{Percent: p.Percent, Draws: p.Draws, Cost: g.cost(float64(p.Draws))}
		if odds.Sampling.Trials > 0 {
			if row.Low = &p.Low; p.High >= 0 {
				row.High = &p.High
			}
		}
		data.Percentiles = append(data.Percentiles, row)
	}
	held := g.Held()
	for i, draws := range odds.Steps {
		data.Steps = append(data.Steps, stepData{held + i + 1, draws, g.cost(draws)})
	}
	return data
}
