package sheet

import (
	"math"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// LinkTo returns a link to the page of the reference tables that has a name.
func LinkTo(name string, text engine.Message) block.Link {
	return block.Link{Text: text, Target: name + ".html"}
}

// Credit links to the sources at addresses, which have no scheme.
func Credit(addresses ...string) (links block.Links) {
	for _, address := range addresses {
		links = append(links, block.Link{Text: engine.Say("%s", address), Target: "https://" + address})
	}
	return links
}

// Published shows a rate to the one decimal that it was given with. 0 stands for none.
func Published(rate float64) block.Value {
	if rate == 0 {
		return block.Value{}
	}
	return block.Percent(block.Float(rate), 1)
}

// A SteadyRate is a sampled rate whose interval is rounded outwards, since its
// last digits depend on the processor.
type SteadyRate struct {
	Mean     float64 `json:"value"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
	decimals int
}

// Steady rounds the interval of rate to decimals places of a percentage.
func Steady(rate enumerate.Figure, decimals int) SteadyRate {
	low, high, _ := rate.Interval()
	steps := math.Pow10(2 + decimals)
	return SteadyRate{rate.Value(), math.Floor(low*steps) / steps, math.Ceil(high*steps) / steps, decimals}
}

// Shown returns the rate as a percentage.
func (r SteadyRate) Shown() block.Value {
	return block.Percent(Derived{Mean: r.Mean, Low: r.Low, High: r.High, Sampled: true}, r.decimals)
}
