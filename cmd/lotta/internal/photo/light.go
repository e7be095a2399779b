package photo

// A light is what falls on one cell, compared with the board as a whole.
type light struct {
	gain float64 // multiplies a colour: shade, vignetting, the angle of view
	veil float64 // adds white to it: glare
	tint rgb     // adds the rest: a coloured reflection
}

func (l *light) on(c rgb) rgb  { return c.scaled(l.gain).plus(grey(l.veil)).plus(l.tint) }
func (l *light) off(c rgb) rgb { return c.minus(l.on(rgb{})).scaled(1 / l.gain) }

// How far the light is expected to differ across a board.
const (
	gainSpread = 0.1
	veilSpread = 0.05
	tintSpread = 0.03
	minGain    = 0.2
)

// A reading is a cell's colour as it was seen and as its group has it, with a weight for each channel.
type reading struct{ seen, centre, weights rgb }

// estimateLights returns the light on each cell that best explains the readings around it.
func (b board) estimateLights(readings []reading) []light {
	lights, equations := make([]light, len(b)), make([]regression, len(b))
	for i, r := range readings {
		equations[i] = regress(r.centre, r.seen.minus(r.centre), r.weights)
	}
	for i := range lights {
		sum := prior(gainSpread, veilSpread)
		for _, w := range b[i].witnesses {
			sum = sum.plus(equations[w.cell], w.weight)
		}
		gain, veil := sum.solve()
		lights[i] = light{gain: max(1+gain, minGain), veil: veil}
	}
	b.addTints(lights, readings)
	return lights
}

// addTints gives lights the smoothed remainder of readings that gain and veil do not explain.
func (b board) addTints(lights []light, readings []reading) {
	tints, trust := make([]rgb, len(b)), make([]float64, len(b))
	for i, r := range readings {
		tints[i] = r.seen.minus(lights[i].on(r.centre)).tint()
		trust[i] = r.weights.lowest()
	}
	for i := range lights {
		var sum rgb
		total := 1 / (tintSpread * tintSpread)
		for _, w := range b[i].witnesses {
			weight := w.weight * trust[w.cell]
			sum, total = sum.plus(tints[w.cell].scaled(weight)), total+weight
		}
		lights[i].tint = sum.scaled(1 / total)
	}
}
