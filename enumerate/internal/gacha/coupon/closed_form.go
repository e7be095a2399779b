package coupon

import (
	"maps"
	"math/big"
)

// A closedForm is the exact chance of each of an automaton's endings.
type closedForm struct {
	*algebra
	terms []term // by degree; the source of each is its ending
}

type formKey struct {
	tickets, work int
	degree        int32
	expand        bool
}

// closedForm runs the automaton on polynomials. It returns nil if the work runs out.
func (s *Set) closedForm(key formKey) *closedForm {
	if f, tried := s.forms[key]; tried {
		return f
	}
	// Failures are remembered, but only the latest success, which may be large.
	maps.DeleteFunc(s.forms, func(_ formKey, f *closedForm) bool { return f != nil })
	s.forms[key] = nil
	machine := s.machine
	if key.tickets != machine.tickets {
		if machine, _ = s.compile(key.tickets); machine == nil {
			return nil
		}
	}
	f := &closedForm{algebra: newAlgebra(s.ctx, key.degree, min(key.work, s.workLimit))}
	states, endings := zeros(1), zeros(key.tickets+2)
	f.add(states[0], monomial{}, big.NewInt(1))
	var factors []polynomial
	for i, layer := range machine.layers {
		if i == 0 || layer.kind != machine.layers[i-1].kind {
			f.release(factors...)
			factors = f.shortfalls(s.kinds[layer.kind], key.tickets+1, key.expand)
		}
		next := zeros(layer.states)
		for _, e := range layer.edges {
			if e.to >= 0 {
				f.addProduct(next[e.to], states[e.from], factors[e.short])
			} else if e.to != ^0 { // a finished set is never among the unfinished
				f.addProduct(endings[^e.to], states[e.from], factors[e.short])
			}
		}
		if f.exhausted() {
			return nil
		}
		f.release(states...)
		states = next
	}
	f.terms, s.forms[key] = byDegree(endings...), f
	return f
}

func zeros(n int) []polynomial {
	polynomials := make([]polynomial, n)
	for i := range polynomials {
		polynomials[i] = polynomial{}
	}
	return polynomials
}

// closedFormUpTo returns a closed form that holds as far as draws, or nil.
func (s *Set) closedFormUpTo(draws int64, work int) *closedForm {
	key := formKey{tickets: s.tickets(draws), work: work, degree: int32(min(draws, int64(s.copies)))}
	if f := s.closedForm(key); f != nil || work == shortWork && s.bits(draws) > maxSeriesBits || draws > maxBits {
		return f
	}
	key.degree, key.expand = int32(draws), true
	return s.closedForm(key)
}
