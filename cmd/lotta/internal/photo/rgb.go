package photo

import "math"

// An rgb is a colour in linear light, from 0 to 1, where shade multiplies and glare adds.
// It is not an array, which the compiler would keep out of registers.
type rgb struct{ r, g, b float64 }

const gamma = 2.2

func grey(level float64) rgb { return rgb{level, level, level} }

func linear(s Sample) rgb {
	return rgb{float64(s[0]), float64(s[1]), float64(s[2])}.scaled(1.0 / 255).power(gamma)
}

// encoded returns c on the scale of a picture's values, whose steps look about equal.
func (c rgb) encoded() rgb { return c.power(1 / gamma) }

// power takes a negative channel as 0.
func (c rgb) power(p float64) rgb {
	return rgb{math.Pow(max(c.r, 0), p), math.Pow(max(c.g, 0), p), math.Pow(max(c.b, 0), p)}
}

func (c rgb) plus(d rgb) rgb       { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c rgb) minus(d rgb) rgb      { return rgb{c.r - d.r, c.g - d.g, c.b - d.b} }
func (c rgb) times(d rgb) rgb      { return rgb{c.r * d.r, c.g * d.g, c.b * d.b} }
func (c rgb) scaled(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) sum() float64     { return c.r + c.g + c.b }
func (c rgb) highest() float64 { return max(c.r, c.g, c.b) }
func (c rgb) lowest() float64  { return min(c.r, c.g, c.b) }
func (c rgb) chroma() float64  { return c.highest() - c.lowest() }

// tint returns c less the grey in it.
func (c rgb) tint() rgb { return c.minus(grey(c.sum() / 3)) }

// dulled returns c, darkened and greyed as far as it takes to be within brightness and chroma, which are not negative.
func (c rgb) dulled(brightness, chroma float64) rgb {
	if c.highest() > brightness {
		c = c.scaled(brightness / c.highest())
	}
	if c.chroma() > chroma {
		c = c.minus(c.tint().scaled(1 - chroma/c.chroma()))
	}
	return c
}

// hue returns an angle in radians: 0 for red, and rising through yellow. Shade and white glare do not change it.
func (c rgb) hue() float64 { return math.Atan2(math.Sqrt(3)*(c.g-c.b), 2*c.r-c.g-c.b) }
