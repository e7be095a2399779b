package coupon

import (
	"math"
	"math/cmplx"

	"github.com/lottaodds/lotta/enumerate/internal/pool"
)

// A ring takes chances from a Poisson number of draws back to a fixed one.
//
// If G(x) is some chance under a Poisson number of mean x, and F(n) the same
// after n draws, then G(x)·eˣ = Σ F(n)·xⁿ/n!. Cauchy's integral round a circle of
// radius r picks out one term, F(n)·Poisson(n; r), and the trapezoid rule gives it
// with no error but the terms that lie a multiple of its nodes away from n. The
// integrand dies out within a few 1/√r of the real axis, so few nodes are visited
// however large n is, and on that arc nothing cancels.
type ring struct {
	centre  int64 // the whole number nearest the radius
	nodes   int64
	kernel  []wide   // at each node visited, from the real axis upwards
	samples [][]wide // for each chance, the kernel times G at each node
}

// maxLiveStates bounds the states that all threads carry at once, at 48 bytes each.
const maxLiveStates = 500_000

// newRing samples some chances round a circle, a few nodes at once. It stops
// where all have faded, wherever that falls in a batch. It returns nil if the context ends.
func (s *Set) newRing(radius float64, nodes int64, chances func(x complex128) []wide) *ring {
	r := &ring{centre: int64(math.Round(radius)), nodes: nodes | 1} // odd, so that every node but the first has a mirror image
	angle := func(node int) float64 { return 2 * math.Pi * float64(node) / float64(r.nodes) }
	threads := min(s.threads, max(maxLiveStates/s.machine.widest, 1))
	batch := make([][]wide, max(threads, 4))
	for node, faded := 0, 0; int64(node) <= r.nodes/2 && faded < 3; node++ {
		if node%len(batch) == 0 {
			if pool.Run(s.ctx, threads, len(batch), func(_, i int) error {
				batch[i] = chances(cmplx.Rect(radius, angle(node+i)))
				return nil
			}) != nil {
				return nil
			}
		}
		if faded++; r.add(radius, angle(node), batch[node%len(batch)]) {
			faded = 0
		}
	}
	return r
}

// add appends a node, and reports whether any of it matters beside the first.
func (r *ring) add(radius, angle float64, chances []wide) (matters bool) {
	if r.samples == nil {
		r.samples = make([][]wide, len(chances))
	}
	half := math.Sin(angle / 2)
	kernel := exp(complex(-2*radius*half*half, radius*sinLessAngle(angle)+(radius-float64(r.centre))*angle))
	r.kernel = append(r.kernel, kernel)
	matters = kernel.logSize() > math.Log(negligible)
	for i, chance := range chances {
		sample := kernel.times(chance)
		r.samples[i] = append(r.samples[i], sample)
		matters = matters || sample.logSize() > r.samples[i][0].logSize()+math.Log(negligible)
	}
	return matters
}

// sinLessAngle returns sin(angle) − angle without the loss of the subtraction.
func sinLessAngle(angle float64) float64 {
	total := 0.0
	for k, term := 2.0, angle; math.Abs(term) > math.Abs(total)*negligible; k += 2 {
		term *= -angle * angle / (k * (k + 1))
		total += term
	}
	return total
}

// term returns F(draws)·Poisson(draws; radius), times the number of nodes, from
// the samples of G. The kernel alone is the samples of G = 1.
func (r *ring) term(samples []wide, draws int64) wide {
	turn := cmplx.Rect(1, -2*math.Pi*float64((draws-r.centre)%r.nodes)/float64(r.nodes))
	var total wide
	for node := len(samples) - 1; node > 0; node-- {
		total = total.plus(samples[node]).by(turn)
	}
	total = total.by(2).plus(samples[0])
	return widen(complex(real(total.digits), 0), total.scale)
}
