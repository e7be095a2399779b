package reports

import "github.com/lottaodds/lotta/enumerate"

type gachaData struct {
	methodData
	gachaTermsData
	MeanDraws   enumerate.Figure      `json:"mean_draws"`
	MeanCost    *float64              `json:"mean_cost,omitempty"`
	Percentiles []gachaPercentileData `json:"percentiles"`
	WithinDraws *int64                `json:"within_draws,omitempty"`
	Within      *enumerate.Figure     `json:"within,omitempty"`
	Steps       []gachaStepData       `json:"steps,omitempty"`
	Curve       []gachaPointData      `json:"curve,omitempty"`
}

type gachaPercentileData struct {
	Percent int      `json:"percent"`
	Draws   int64    `json:"draws"`
	Low     *int64   `json:"low,omitempty"`
	High    *int64   `json:"high,omitempty"`
	Cost    *float64 `json:"cost,omitempty"`
}

type gachaStepData struct {
	Items int      `json:"items"`
	Draws float64  `json:"draws"`
	Cost  *float64 `json:"cost,omitempty"`
}

type gachaPointData struct {
	Draws  int64   `json:"draws"`
	Chance float64 `json:"chance"`
}

func (g gachaSheet) oddsData() gachaData {
	odds := g.odds
	data := gachaData{
		methodData: methodOf("gacha", odds.Sampling), gachaTermsData: g.data(),
		MeanDraws: odds.MeanDraws, MeanCost: g.cost(odds.MeanDraws.Value()), WithinDraws: odds.Question.Within, Within: odds.Within,
	}
	for _, p := range odds.Percentiles {
		row := gachaPercentileData{Percent: p.Percent, Draws: p.Draws, Cost: g.cost(float64(p.Draws))}
		if odds.Sampling.Trials > 0 {
			if row.Low = &p.Low; p.High >= 0 {
				row.High = &p.High
			}
		}
		data.Percentiles = append(data.Percentiles, row)
	}
	held := g.Held()
	for i, draws := range odds.Steps {
		data.Steps = append(data.Steps, gachaStepData{held + i + 1, draws, g.cost(draws)})
	}
	for _, point := range odds.Curve {
		data.Curve = append(data.Curve, gachaPointData(point))
	}
	return data
}
