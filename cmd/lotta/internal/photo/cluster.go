package photo

import (
	"math"
	"math/bits"
	"slices"
)

// A clustering is a first guess at the groups.
type clustering struct {
	groups int // with that of the armed pieces
	labels []int
}

const (
	dullShare = 0.3 // a cell with less than this share of the median chroma starts as armed
	clashGap  = 0.1 // is added to the cost of a merger for each cell that it gives a neighbour of its own group
)

// clusterings guesses at the groups of colours, for each number of them. Hue is steady under uneven
// light but may not part red from pink, so it tries a low and a high weight for how light the cells are.
func (b board) clusterings(colours []rgb) []clustering {
	all := b.agglomerate(colours, 0.7)
	for _, stage := range b.agglomerate(colours, 2) {
		if !slices.ContainsFunc(all, func(known clustering) bool { return slices.Equal(known.labels, stage.labels) }) {
			all = append(all, stage)
		}
	}
	return all
}

// A cluster is some cells and the mean of their features.
type cluster struct {
	cells, border uint64 // a bit for each member, and for each cell next to a member
	mean          [4]float64
}

// agglomerate clusters the vivid cells by Ward's method, and returns the stages that have a
// board's number of colours. toneWeight scales lightness against hue.
func (b board) agglomerate(colours []rgb, toneWeight float64) (stages []clustering) {
	clusters := b.singletons(colours, toneWeight)
	for len(clusters) > minColours {
		var kept, absorbed int
		least := math.Inf(1)
		for j := range clusters {
			for i := range j {
				if cost := clusters[i].mergerCost(&clusters[j]); cost < least {
					kept, absorbed, least = i, j, cost
				}
			}
		}
		clusters[kept].absorb(&clusters[absorbed])
		if clusters = slices.Delete(clusters, absorbed, absorbed+1); len(clusters) <= maxColours {
			stages = append(stages, b.label(clusters))
		}
	}
	return stages
}

// singletons returns a cluster for each cell that is not dull, which is at least half of them.
func (b board) singletons(colours []rgb, toneWeight float64) (clusters []cluster) {
	chromas := make([]float64, len(b))
	for i, c := range colours {
		chromas[i] = c.chroma()
	}
	slices.Sort(chromas)
	for i, c := range colours {
		if c.chroma() < dullShare*chromas[len(b)/2] {
			continue
		}
		sin, cos := math.Sincos(c.hue())
		tone := c.encoded().scaled(toneWeight)
		one := cluster{cells: 1 << i, mean: [4]float64{sin, cos, tone.highest(), tone.highest() - tone.chroma()}}
		for _, j := range b[i].neighbours {
			one.border |= 1 << j
		}
		clusters = append(clusters, one)
	}
	return clusters
}

func (c *cluster) size() float64 { return float64(bits.OnesCount64(c.cells)) }

func (c *cluster) mergerCost(d *cluster) float64 {
	var squared float64
	for f := range c.mean {
		squared += (c.mean[f] - d.mean[f]) * (c.mean[f] - d.mean[f])
	}
	return squared*c.size()*d.size()/(c.size()+d.size()) + clashGap*float64(bits.OnesCount64(c.border&d.cells))
}

func (c *cluster) absorb(d *cluster) {
	for f := range c.mean {
		c.mean[f] += (d.mean[f] - c.mean[f]) * d.size() / (c.size() + d.size())
	}
	c.cells |= d.cells
	c.border |= d.border
}

// label numbers clusters from 1, and leaves the other cells armed.
func (b board) label(clusters []cluster) clustering {
	stage := clustering{len(clusters) + 1, make([]int, len(b))}
	for i := range stage.labels {
		stage.labels[i] = 1 + slices.IndexFunc(clusters, func(c cluster) bool { return c.cells>>i&1 != 0 })
	}
	return stage
}
