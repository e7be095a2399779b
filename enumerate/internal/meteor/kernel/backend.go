// Package kernel is the bit-packed Meteor Bomber engine. It plays whole arrays
// of moves at a time, which is what lets a processor play four or eight at once.
//
// A [Mover] plays a batch on states and yields the states that follow. A
// [LastBall] yields only how games end, and so does far less. A [Player] plays
// random games. Their inner loops are the steps of a [Backend]: each is written
// in Go here, and again as vector code by the generator in gen.
//
// The layout of a board's bits is drawn at [meteor.Board].
package kernel

//go:generate go run -C gen . ..

// A Backend is one implementation of the engine's inner loops. All give the same
// results, if not in the same order. Each step is described at its Go version.
type Backend struct {
	Name string

	survey    func(g *group, first *State)
	aim       func(*blasts, *group, *reach)
	setOff    func(*blasts, *group)
	pairTwins func(*blasts, *group)

	queueMoves func(q *cascade, g *group, bl *blasts, f *Field, from, to int)
	round      func(q *cascade, chain int)
	stamp      func(w *window, r *boards, n int)
	fetch      func(w *window, list *listing, n int)

	queueBlasts func(*lastQueue, *group, *blasts)
	queueBlocks func(*lastQueue, *group)
	lastRound   func(*lastQueue)
}

var portable = Backend{"portable", survey, aim, setOff, pairTwins, queueMoves, round, stamp, fetch, queueBlasts, queueBlocks, lastRound}

// Backends returns those that this processor can run, the fastest first.
func Backends() []*Backend { return append(vectorBackends(), &portable) }
