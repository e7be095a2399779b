package coupon

import (
	"math"
	"math/cmplx"
)

// A wide is a complex number with an exponent of its own: digits × 2^(256·scale).
// The chance that 540 items all come at once is far below the least float, and is
// still needed to every digit.
type wide struct {
	digits complex128 // 0, or of a size between 1/wideStep and wideStep
	scale  int64
}

const wideStep = 0x1p256

var one = wide{digits: 1}

func widen(digits complex128, scale int64) wide {
	for {
		switch size := math.Abs(real(digits)) + math.Abs(imag(digits)); {
		case size > wideStep:
			digits, scale = mulReal(digits, 1/wideStep), scale+1
		case size < 1/wideStep && size > 0:
			digits, scale = mulReal(digits, wideStep), scale-1
		default:
			return wide{digits, scale}
		}
	}
}

func mulReal(z complex128, by float64) complex128 { return complex(real(z)*by, imag(z)*by) }

func (a wide) times(b wide) wide { return widen(a.digits*b.digits, a.scale+b.scale) }

func (a wide) over(b wide) wide { return widen(a.digits/b.digits, a.scale-b.scale) }

func (a wide) by(z complex128) wide { return widen(a.digits*z, a.scale) }

// plus may leave the digits a little out of range, for the next product to correct.
func (a wide) plus(b wide) wide {
	switch {
	case a.scale == b.scale:
		return wide{a.digits + b.digits, a.scale}
	case a.digits == 0:
		return b
	case b.digits == 0:
		return a
	case a.scale < b.scale:
		a, b = b, a
	}
	if a.scale-b.scale > 2 {
		return a
	}
	return wide{a.digits + wide{b.digits, b.scale - a.scale}.narrow(), a.scale}
}

// addProduct adds b×c. It is the hot loop's step, so it leaves widening to the caller.
func (a *wide) addProduct(b, c wide) {
	if product := (wide{b.digits * c.digits, b.scale + c.scale}); product.scale == a.scale {
		a.digits += product.digits
	} else {
		*a = widen(a.digits, a.scale).plus(widen(product.digits, product.scale))
	}
}

// narrow returns the nearest plain complex number.
func (a wide) narrow() complex128 {
	if a.scale == 0 {
		return a.digits
	}
	exponent := 256 * int(min(max(a.scale, -8), 8))
	return complex(math.Ldexp(real(a.digits), exponent), math.Ldexp(imag(a.digits), exponent))
}

// logSize returns the natural logarithm of the absolute value.
func (a wide) logSize() float64 {
	return math.Log(cmplx.Abs(a.digits)) + float64(a.scale)*256*math.Ln2
}

func exp(z complex128) wide {
	if math.Abs(real(z)) < 512 {
		return widen(cmplx.Exp(z), 0)
	}
	root := exp(mulReal(z, 0.5))
	return root.times(root)
}
