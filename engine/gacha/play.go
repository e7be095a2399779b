package gacha

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Run is one player's way to a finished set.
type Run struct {
	Finds   []Find
	Draws   int64
	Tickets int // spent at the end, on the copies still missing
}

// A Find is a draw that brought a copy which its item still lacked.
type Find struct {
	Draw int64 // from 1
	Item int   // from 0
	Copy int   // held of the item now, owned ones included
}

// A Player plays a game again and again. It is not safe for concurrent use.
//
// Blanks and spare copies are not drawn one by one: the wait for the next draw
// that may matter is geometric, so a run takes no longer at 0.001% than at 10%.
type Player struct {
	game    Game
	rates   []float64
	start   []int // the copies that each item lacks at the start
	missing int   // at the start

	lacks   []int
	lacking []int     // lacking[n] items lack n copies
	pool    []int     // items that lacked a copy when it was last filled
	bounds  []float64 // the running sum of their rates
	spare   float64   // the rates of those that have been completed since
	logMiss float64   // the logarithm of the chance that a draw misses the pool
	finds   []Find
}

// NewPlayer returns a player of a valid game.
func NewPlayer(game Game) *Player {
	p := &Player{game: game, missing: game.Missing(), lacking: make([]int, game.CopiesEach()+1)}
	for item, rate := range game.Rates {
		value, _ := rate.Float64()
		p.rates, p.start = append(p.rates, value), append(p.start, game.Lacks(item))
	}
	return p
}

// Play draws until the set is finished. The run's finds last until the next call.
func (p *Player) Play(random *rand.Rand) Run {
	p.reset()
	var draws int64
	missing := p.missing
	for int64(missing) > p.game.Tickets(draws) {
		draws += 1 + int64(math.Log(1-random.Float64())/p.logMiss)
		if p.game.Tickets(draws-1) >= int64(missing) {
			draws = int64(missing) * p.game.Ceiling // the last ticket came first
			break
		}
		index, _ := slices.BinarySearch(p.bounds, random.Float64()*p.total())
		if item := p.pool[index]; p.lacks[item] > 0 {
			if p.isWanted(item) {
				missing--
			}
			p.take(item)
			p.finds = append(p.finds, Find{draws, item, p.game.CopiesEach() - p.lacks[item]})
		}
	}
	return Run{Finds: p.finds, Draws: draws, Tickets: missing}
}

func (p *Player) reset() {
	p.lacks, p.finds = append(p.lacks[:0], p.start...), p.finds[:0]
	clear(p.lacking)
	for _, copies := range p.lacks {
		p.lacking[copies]++
	}
	p.fill()
}

// isWanted reports whether an item is, or ties with, one of the needed number
// that lack the least.
func (p *Player) isWanted(item int) bool {
	if p.game.Needed() == len(p.rates) {
		return true
	}
	nearer := 0
	for _, items := range p.lacking[:p.lacks[item]] {
		nearer += items
	}
	return nearer < p.game.Needed()
}

func (p *Player) take(item int) {
	p.lacking[p.lacks[item]]--
	p.lacks[item]--
	p.lacking[p.lacks[item]]++
	if p.lacks[item] == 0 {
		if p.spare += p.rates[item]; p.spare > p.total()/4 {
			p.fill()
		}
	}
}

func (p *Player) fill() {
	p.pool, p.bounds, p.spare = p.pool[:0], p.bounds[:0], 0
	total := 0.0
	for item, rate := range p.rates {
		if p.lacks[item] > 0 && rate > 0 {
			total += rate
			p.pool, p.bounds = append(p.pool, item), append(p.bounds, total)
		}
	}
	p.logMiss = math.Log1p(-min(total, 1))
}

func (p *Player) total() float64 { return p.bounds[len(p.bounds)-1] }
