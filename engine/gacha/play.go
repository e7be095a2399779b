package gacha

import (
	"fmt"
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

// MarshalJSON counts the item from 1, as reports do.
func (f Find) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{"draw":%d,"item":%d,"copy":%d}`, f.Draw, f.Item+1, f.Copy), nil
}

// A Player plays a game again and again. It is not safe for concurrent use.
//
// If draws are [Game.Independent], blanks and spare copies are not drawn one by one:
// the wait for the next draw that may matter is geometric, so a run takes no
// longer at 0.001% than at 10%. Other games are played draw by draw.
type Player struct {
	game    Game
	rates   []float64
	start   []int    // the copies that each item lacks at the start
	atStart int      // the fewest copies that finish the set from there
	machine *machine // nil if draws are independent

	lacks   []int
	lacking []int // lacking[n] items lack n copies
	missing int
	finds   []Find // nil unless they are logged

	pool    []int     // items that lacked a copy when it was last filled
	bounds  []float64 // the running sum of their rates
	spare   float64   // the rates of those that have been completed since
	logMiss float64   // the logarithm of the chance that a draw misses the pool
}

// NewPlayer returns a player of a valid game.
func NewPlayer(game Game) *Player {
	p := &Player{game: game, atStart: game.Missing(), lacking: make([]int, game.CopiesEach()+1)}
	for item, rate := range game.Rates {
		value, _ := rate.Float64()
		p.rates, p.start = append(p.rates, value), append(p.start, game.Lacks(item))
	}
	if !game.Independent() {
		p.machine = newMachine(game)
	}
	return p
}

// Play draws until the set is finished, and logs every find.
func (p *Player) Play(random *rand.Rand) Run {
	p.finds = make([]Find, 0, p.atStart)
	defer func() { p.finds = nil }()
	draws := p.Draws(random)
	return Run{Finds: p.finds, Draws: draws, Tickets: p.missing}
}

// Draws returns the length of a run, and keeps no log of it.
func (p *Player) Draws(random *rand.Rand) int64 {
	if p.reset(); p.machine != nil {
		return p.drawEach(random)
	}
	return p.skipBlanks(random)
}

func (p *Player) drawEach(random *rand.Rand) (draws int64) {
	p.machine.reset()
	for end := p.end(0); draws < end; {
		draws++
		for _, item := range p.machine.draw(random, draws) {
			if item < len(p.lacks) && p.lacks[item] > 0 {
				p.take(item, draws)
				end = p.end(draws)
			}
		}
	}
	return draws
}

func (p *Player) skipBlanks(random *rand.Rand) (end int64) {
	p.fill()
	end = p.end(0)
	for draws := int64(0); draws < end && len(p.pool) > 0; {
		if draws += 1 + int64(math.Log(1-random.Float64())/p.logMiss); draws > end {
			break
		}
		index, _ := slices.BinarySearch(p.bounds, random.Float64()*p.total())
		if item := p.pool[index]; p.lacks[item] > 0 {
			p.take(item, draws)
			end = p.end(draws)
			if p.lacks[item] > 0 {
				continue
			}
			if p.spare += p.rates[item]; p.spare > p.total()/4 {
				p.fill()
			}
		}
	}
	return end
}

// end returns the draw at which the run ends if it finds nothing after draws.
func (p *Player) end(draws int64) int64 {
	const never = math.MaxInt64 / 2
	g := &p.game
	if p.missing > 0 && (g.Ceiling == 0 || g.Ceiling > never/int64(p.missing)) {
		return never
	}
	end := max(draws, int64(p.missing)*g.Ceiling)
	if bundle := int64(g.Bundle); bundle > 1 {
		end = (end + bundle - 1) / bundle * bundle
	}
	if g.Box > 0 {
		return min(end, int64(g.Box))
	}
	return end
}

func (p *Player) reset() {
	p.lacks, p.missing = append(p.lacks[:0], p.start...), p.atStart
	clear(p.lacking)
	for _, copies := range p.lacks {
		p.lacking[copies]++
	}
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

func (p *Player) take(item int, draw int64) {
	if p.isWanted(item) {
		p.missing--
	}
	p.lacking[p.lacks[item]]--
	p.lacks[item]--
	p.lacking[p.lacks[item]]++
	if p.finds != nil {
		p.finds = append(p.finds, Find{draw, item, p.game.CopiesFor(item) - p.lacks[item]})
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
