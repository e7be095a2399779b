package study

import (
	"context"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
	"github.com/lottaodds/lotta/enumerate/internal/sample"
)

// Sweep returns the exact odds of each game, as one piece of work. Games that differ only in their
// numbers, colours or pay, or as mirror images, are counted once. With a store, a sweep that was
// stopped goes on from where it was.
func Sweep(ctx context.Context, games []meteor.Game, options enumerate.Options) ([]*enumerate.MeteorOdds, error) {
	s := sweep{games: games, odds: make([]*enumerate.MeteorOdds, len(games)), options: options}
	positions := positionsOf(games)

	// Stored results come first, so that the pace of the progress is that of the walks.
	var left []position
	resumed, stored := false, 0
	err := s.lookUp(ctx, positions, func(p position, record enumerate.Record) error {
		if resumed = resumed || record.Data != nil; !record.Finished {
			left = append(left, p)
			return nil
		}
		stored += len(p.games)
		return s.solve(ctx, p, record, nil)
	})
	switch {
	case err != nil:
		return nil, err
	case !resumed || options.Note == nil:
	case len(left) == 0:
		options.Note(engine.Say("Every result comes from the store."))
	default:
		options.Note(engine.Say("Resuming: the store has the results of %d of the %d cards.", stored, len(games)))
	}

	done, all := float64(len(positions)-len(left)), float64(len(positions))
	if err := s.lookUp(ctx, left, func(p position, record enumerate.Record) error {
		done++
		return s.solve(ctx, p, record, sample.Part(options.Progress, (done-1)/all, done/all))
	}); err != nil {
		return nil, err
	}
	return s.odds, nil
}

type sweep struct {
	games   []meteor.Game
	odds    []*enumerate.MeteorOdds
	options enumerate.Options
}

// A position stands for the games that one count answers.
type position struct {
	key       []byte
	sequences uint64
	games     []int // their indices
}

func positionsOf(games []meteor.Game) (positions []position) {
	indexOf := map[string]int{}
	for i, game := range games {
		canonical, _ := game.Position()
		key := canonical.Key()
		at, seen := indexOf[string(key)]
		if !seen {
			at, indexOf[string(key)] = len(positions), len(positions)
			positions = append(positions, position{key: key, sequences: walk.Sequences(&canonical)})
		}
		positions[at].games = append(positions[at].games, i)
	}
	return positions
}

// A look-up costs more than a small game, and more the larger the store, so
// positions are looked up in groups. A result has at most one outcome, of about 12
// bytes, for each sequence of batches, and seldom more than manyOutcomes.
const (
	manyOutcomes   = 1 << 16
	groupOutcomes  = 16 * manyOutcomes
	groupPositions = 1024
)

// lookUp visits each position with what the store has for it.
func (s *sweep) lookUp(ctx context.Context, positions []position, visit func(position, enumerate.Record) error) error {
	for len(positions) > 0 {
		var keys [][]byte
		var outcomes uint64
		for _, p := range positions[:min(len(positions), groupPositions)] {
			keys = append(keys, p.key)
			if outcomes += min(p.sequences, manyOutcomes); outcomes >= groupOutcomes {
				break
			}
		}
		records := make([]enumerate.Record, len(keys))
		if s.options.Store != nil {
			records = s.options.Store.Load(ctx, keys)
		}
		for i, record := range records {
			if err := visit(positions[i], record); err != nil {
				return err
			}
		}
		positions = positions[len(keys):]
	}
	return nil
}

// solve finds the odds of a position's games. Only the first has any counting to do.
func (s *sweep) solve(ctx context.Context, p position, stored enumerate.Record, progress func(float64)) (err error) {
	options := s.options
	options.Store = &cache{options.Store, map[string]enumerate.Record{string(p.key): stored}}
	options.Note, options.Progress = nil, progress
	for _, i := range p.games {
		if err := ctx.Err(); err != nil {
			return err
		}
		if s.odds[i], err = enumerate.Meteor(ctx, s.games[i], options); err != nil {
			return err
		}
		options.Progress = nil
	}
	return nil
}

// A cache keeps the records of one position's games in memory, in front of a store if there
// is one. It needs no lock, as a sweep has one walk at a time.
type cache struct {
	behind  enumerate.Store
	records map[string]enumerate.Record
}

func (c *cache) Load(ctx context.Context, keys [][]byte) []enumerate.Record {
	records := make([]enumerate.Record, len(keys))
	for i, key := range keys {
		var known bool
		if records[i], known = c.records[string(key)]; !known && c.behind != nil {
			return c.behind.Load(ctx, keys)
		}
	}
	return records
}

func (c *cache) Save(ctx context.Context, records []enumerate.Record) {
	for _, record := range records {
		c.records[string(record.Key)] = record
	}
	if c.behind != nil {
		c.behind.Save(ctx, records)
	}
}
