package photo

import (
	"math"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A look is what a colour's name suggests. It serves only to name groups that have been learnt.
type look struct {
	name     meteor.Colour
	hue      float64 // in degrees
	paleness float64 // the lowest channel over the highest
}

var looks = [maxColours]look{
	{meteor.Red, 0, 0.3},
	{meteor.Pink, -25, 0.6},
	{meteor.Yellow, 50, 0.4},
	{meteor.Green, 125, 0.4},
	{meteor.Blue, 220, 0.4},
}

// distance is squared, in units of how much pictures differ.
func (l look) distance(centre rgb) float64 {
	c := centre.encoded()
	turn := math.Remainder(c.hue()*180/math.Pi-l.hue, 360) / 25
	pale := (1 - c.chroma()/(c.highest()+0.01) - l.paleness) / 0.25
	return turn*turn + pale*pale
}

// nameGroups gives the groups with these centres the different names that suit their cells best as
// a whole. So of two reddish groups the paler and bluer is pink, whatever the cast of the picture.
// One alone is red, since glare makes red as pale as pink.
func nameGroups(centres []rgb, labels []int) (best [maxGroups]meteor.Colour) {
	var costs [maxGroups][maxColours]float64
	for _, group := range labels {
		for n, look := range looks {
			costs[group][n] += look.distance(centres[group])
		}
	}
	names, least := [maxGroups]meteor.Colour{armed: meteor.Armed}, math.Inf(1)
	var try func(group int, cost float64)
	try = func(group int, cost float64) {
		taken := names[:group]
		if group == len(centres) {
			lonePink := slices.Contains(taken, meteor.Pink) && !slices.Contains(taken, meteor.Red)
			if cost < least && !lonePink {
				best, least = names, cost
			}
			return
		}
		for n, look := range looks {
			if !slices.Contains(taken, look.name) {
				names[group] = look.name
				try(group+1, cost+costs[group][n])
			}
		}
	}
	try(armed+1, 0)
	return best
}
