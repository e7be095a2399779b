package balloon

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/balloon"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// A Player plays one game as well as can be.
type Player struct {
	game     balloon.Game
	strategy *strategy
}

// NewPlayer works out best play for a valid game.
func NewPlayer(ctx context.Context, threads int, game balloon.Game) (*Player, error) {
	strategy, err := strategyFor(ctx, threads, game.FreesFor(game.Plus))
	return &Player{game, strategy}, err
}

// place returns the cells of the FREEs, and their pay over all endings.
func (p *Player) place(hit set) (frees set, pay int64) {
	count := p.game.FreesFor(hit.cells())
	best := p.strategy.best[p.strategy.index(hit)][count]
	for frees = best.filled() &^ hit; frees.size() < count; {
		frees |= (hit &^ frees).first()
	}
	return frees, best.pay()
}

// openings yields each set of five hits that the game can still have.
func (p *Player) openings() iter.Seq[set] {
	hit := setOf(p.game.Hit)
	return func(yield func(set) bool) { (everyCell &^ hit).extend(hit, balloon.PlaceAfter-hit.size(), yield) }
}

// Total returns the pay of all the games that remain, and their number.
func (p *Player) Total() (pay, games int64) {
	for hit := range p.openings() {
		_, endings := p.place(hit)
		pay, games = pay+endings, games+Endings
	}
	return pay, games
}

// MaxPay is no less than any game pays: the top of every row of the table, with every FREE hit.
const MaxPay = (45 + 30 + 20 + 25) * balloon.Bet * (1 + balloon.MaxFrees)

// Pays counts the games that remain by their pay.
func (p *Player) Pays() sample.Counts[int64] {
	scorer, games := standard(), make([]uint64, MaxPay+1)
	for hit := range p.openings() {
		frees, _ := p.place(hit)
		for last := range (everyCell &^ hit).subsets(lastBalls) {
			games[scorer.pay(hit|frees|last)*int64(1+(frees&(hit|last)).size())]++
		}
	}
	counts := sample.Counts[int64]{}
	for pay, count := range games {
		if count > 0 {
			counts[int64(pay)] = count
		}
	}
	return counts
}

// Sample counts random games by their pay. It plays them with the plain engine, and asks the solver only where to place.
func (p *Player) Sample(ctx context.Context, plan sample.Plan) (sample.Counts[int64], error) {
	return sample.Count(ctx, plan, sample.Each(func(random *rand.Rand) int64 {
		hits := slices.Concat(p.game.Hit, engine.RestOfDraw(random, engine.Balls, p.game.Hit))
		frees, _ := p.place(setOf(hits[:balloon.PlaceAfter]))
		return balloon.Score(hits, frees.cells()).Pay
	}))
}
