package photo

import (
	"math"
	"slices"
)

// How far a cell is expected to stray from its group's colour under its neighbours' light. These and
// the package's other figures were tuned on drawn pictures: see TestPhotosAreRead in package web.
const (
	noise       = 0.024 // in each channel, at a level of 1; the variance grows with the level
	noiseFloor  = 0.15  // is added to that level
	gainJitter  = 0.1
	veilJitter  = 0.07 // is wide, since a blurred number whitens its block as glare does
	glareJitter = 0.4  // is added to veilJitter for each unit of veil
	outlying    = 4.5  // the misfit at which a cell counts half towards its group's colour
)

// What is assumed of armed pieces. Without the limits, their group would take over a colour.
const (
	armedOdds       = 0.15 // against any one colour
	armedBrightness = 0.35 // at most, as a share of the brightness of the board's mean colour
	armedChroma     = 0.15 // likewise
)

const (
	clipLevel = 0.88 // above this, a channel may be at the camera's limit
	clashCost = 13   // of two neighbours in one group
	rounds    = 6
)

// A model explains a picture as a few colours under uneven light.
type model struct {
	board
	clustering
	seen    []rgb
	weights []rgb // of each channel of seen: the inverse of its variance
	centres [maxGroups]rgb
	lights  []light

	misfits  [][maxGroups]float64 // squared distances from each group, in standard deviations
	evidence []chances            // from a cell's own colour
	beliefs  []chances            // from that and its neighbours'
	cost     float64              // about the negative logarithm of the model's likelihood
}

// fit refines start into a model of seen.
func (b board) fit(seen []rgb, start clustering) *model {
	n := len(b)
	m := &model{
		board: b, clustering: clustering{start.groups, slices.Clone(start.labels)}, seen: seen,
		weights: make([]rgb, n), lights: make([]light, n),
		misfits: make([][maxGroups]float64, n), evidence: make([]chances, n), beliefs: make([]chances, n),
	}
	for i, c := range seen {
		m.weights[i] = c.plus(grey(noiseFloor)).power(-1).scaled(1 / (noise * noise))
		m.lights[i].gain = 1
		m.beliefs[i][start.labels[i]] = 1
	}
	for range rounds {
		m.learnCentres()
		m.learnLights()
		m.assign()
	}
	m.price()
	return m
}

// unclipped returns a cell's colour, taking channels at the camera's limit to be as high as group predicts.
func (m *model) unclipped(cell, group int) rgb {
	unclip := func(seen, predicted float64) float64 {
		if seen > clipLevel {
			return max(seen, predicted)
		}
		return seen
	}
	c, predicted := m.seen[cell], m.lights[cell].on(m.centres[group])
	return rgb{unclip(c.r, predicted.r), unclip(c.g, predicted.g), unclip(c.b, predicted.b)}
}

// evenlyLit returns the cells as they would look with no shade or glare.
func (m *model) evenlyLit() []rgb {
	colours := make([]rgb, len(m.board))
	for i, c := range m.seen {
		colours[i] = m.lights[i].off(c)
	}
	return colours
}

// closeness falls from 1 towards 0 as misfit grows.
func closeness(misfit float64) float64 { return outlying / (outlying + misfit) }

func (m *model) learnCentres() {
	var mean rgb
	for _, c := range m.evenlyLit() {
		mean = mean.plus(c.scaled(1 / float64(len(m.board))))
	}
	for group := range m.groups {
		total := 0.01 // so that a group with no cells has a colour
		sum := mean.scaled(total)
		for i := range m.board {
			share := m.beliefs[i][group] * closeness(m.misfits[i][group])
			sum, total = sum.plus(m.lights[i].off(m.unclipped(i, group)).scaled(share)), total+share
		}
		m.centres[group] = sum.scaled(1 / total)
	}
	brightness := max(mean.highest(), 0)
	m.centres[armed] = m.centres[armed].dulled(armedBrightness*brightness, armedChroma*brightness)
}

func (m *model) learnLights() {
	readings := make([]reading, len(m.board))
	for i, group := range m.labels {
		// A cell in glare is an outlier until the glare is found, so outliers keep more weight here.
		trust := m.beliefs[i][group] * closeness(m.misfits[i][group]/3)
		readings[i] = reading{m.unclipped(i, group), m.centres[group], m.weights[i].scaled(trust)}
	}
	m.lights = m.estimateLights(readings)
}

// compare returns the misfit of a cell to a group, and the likelihood of its colour in that group.
// That is Student's t, with room for a gain and a veil of the cell's own.
func (m *model) compare(cell, group int) (misfit, likelihood float64) {
	light, weights := &m.lights[cell], m.weights[cell]
	residual := m.unclipped(cell, group).minus(light.on(m.centres[group]))
	jitter := prior(gainJitter, veilJitter+glareJitter*max(light.veil, 0))
	equations := jitter.plus(regress(m.centres[group].scaled(light.gain), residual, weights), 1)
	gain, veil := equations.solve()
	misfit = max(residual.times(residual).times(weights).sum()-gain*equations.gr-veil*equations.vr, 0)
	near := closeness(misfit)
	return misfit, near * near * near * math.Sqrt(jitter.determinant()/equations.determinant())
}

func (m *model) assign() {
	for i := range m.board {
		for group := range m.groups {
			m.misfits[i][group], m.evidence[i][group] = m.compare(i, group)
		}
		m.evidence[i][armed] *= armedOdds
	}
	m.beliefs = m.propagate(m.evidence)
	for i, belief := range m.beliefs {
		m.labels[i] = belief.likeliest()
	}
}

// price sets the cost. More colours always fit better, but allow more boards, of which this is only one.
func (m *model) price() {
	const caution = 1.5 // against making a colour of the cells in a reflection
	colours := float64(m.groups - 1)
	choices := (colours - 1) * (colours - 1) / colours // that two neighbours leave a cell, roughly
	m.cost = caution * float64(len(m.board)) * math.Log(choices)
	for i, group := range m.labels {
		m.cost += clashCost*float64(m.clashes(m.labels, i))/2 - math.Log(m.evidence[i][group])
	}
}
