package kernel

//go:generate go run -C gen . ..

// A Backend is one implementation of the engine's inner loops. All give the same
// results, if not in the same order. Each step is described at its Go version.
type Backend struct {
	Name string

	aim       func(*blasts, *group, *reach)
	setOff    func(*blasts, *group)
	pairTwins func(*blasts, *group)

	queueMoves func(q *cascade, g *group, bl *blasts, f *Field, from, to int)
	round      func(*cascade)
	stamp      func(r *boards, n, chain int)

	queueBlasts func(*lastQueue, *group, *blasts)
	queueBlocks func(*lastQueue, *group)
	lastRound   func(*lastQueue)
}

var portable = Backend{"portable", aim, setOff, pairTwins, queueMoves, round, stamp, queueBlasts, queueBlocks, lastRound}

// Backends returns those that this processor can run, the fastest first.
func Backends() []*Backend { return append(vectorBackends(), &portable) }
