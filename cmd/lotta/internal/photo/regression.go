package photo

// A regression holds the normal equations of least squares for explaining residuals (r) as more
// gain (g) and more veil (v). Its fields are weighted sums of their products.
type regression struct {
	matrix
	gr, vr float64
}

// A matrix is the symmetric left side of a regression. It stands apart because the compiler keeps
// only structs of up to four fields in registers.
type matrix struct{ gg, gv, vv float64 }

// regress returns the equations for one residual from colour, whose channels have weights.
func regress(colour, residual, weights rgb) regression {
	weighted := colour.times(weights)
	return regression{matrix{weighted.times(colour).sum(), weighted.sum(), weights.sum()}, weighted.times(residual).sum(), weights.times(residual).sum()}
}

// prior returns the equations for a gain and a veil that stray from 0 by about these deviations.
func prior(gain, veil float64) regression {
	return regression{matrix: matrix{gg: 1 / (gain * gain), vv: 1 / (veil * veil)}}
}

func (r regression) plus(s regression, weight float64) regression {
	return regression{matrix{r.gg + weight*s.gg, r.gv + weight*s.gv, r.vv + weight*s.vv}, r.gr + weight*s.gr, r.vr + weight*s.vr}
}

func (m matrix) determinant() float64 { return m.gg*m.vv - m.gv*m.gv }

// solve needs a prior among the equations, or there may be no single answer.
func (r regression) solve() (gain, veil float64) {
	return (r.gr*r.vv - r.vr*r.gv) / r.determinant(), (r.vr*r.gg - r.gr*r.gv) / r.determinant()
}
