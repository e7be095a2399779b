package study

import (
	"context"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/internal/meteor/walk"
)

// Sweep returns the exact odds of each game, as one piece of work. With a store,
// a sweep that was stopped goes on from where it was.
func Sweep(ctx context.Context, games []meteor.Game, options enumerate.Options) ([]*enumerate.MeteorOdds, error) {
	s := sweep{games: games, odds: make([]*enumerate.MeteorOdds, len(games)), options: options}
	s.options.Note, s.options.Progress = nil, nil

	// Stored results come first, so that the pace of the progress is that of the walks.
	resumed := false
	err := s.solve(ctx, func(stored enumerate.Record) bool {
		resumed = resumed || stored.Data != nil
		return stored.Finished
	})
	if err != nil {
		return nil, err
	}
	switch {
	case options.Note == nil:
	case s.done > 0 && s.done == len(games):
		options.Note(engine.Say("Every result comes from the store."))
	case resumed:
		options.Note(engine.Say("Resuming: the store has the results of %d of the %d cards.", s.done, len(games)))
	}
	if options.Progress != nil {
		s.options.Progress = func(share float64) { options.Progress((float64(s.done) + share) / float64(len(games))) }
	}
	if err := s.solve(ctx, func(enumerate.Record) bool { return true }); err != nil {
		return nil, err
	}
	return s.odds, nil
}

type sweep struct {
	games   []meteor.Game
	odds    []*enumerate.MeteorOdds // nil for a game that is not done
	done    int
	options enumerate.Options // for one game
}

// solve does each game that is left, if wanted accepts what the store has for it.
func (s *sweep) solve(ctx context.Context, wanted func(stored enumerate.Record) bool) (err error) {
	for group, keys := s.group(0); len(group) > 0; group, keys = s.group(group[len(group)-1] + 1) {
		options, store := s.options, new(prefetched)
		if options.Store != nil {
			store = prefetch(ctx, options.Store, keys)
			options.Store = store
		}
		for n, i := range group {
			if err := ctx.Err(); err != nil {
				return err
			}
			if !wanted(store.records[string(keys[n])]) {
				continue
			}
			if s.odds[i], err = enumerate.Meteor(ctx, s.games[i], options); err != nil {
				return err
			}
			s.done++
		}
	}
	return ctx.Err()
}

// A look-up costs more than a small game, and more the larger the store, so
// games are looked up in groups. A result has at most one outcome, of about 12
// bytes, for each sequence of batches, and seldom more than manyOutcomes.
const (
	manyOutcomes  = 1 << 16
	groupOutcomes = 16 * manyOutcomes
	groupGames    = 1024
)

// group returns the next games that are not done, from the index first, and their keys.
func (s *sweep) group(first int) (indices []int, keys [][]byte) {
	var outcomes uint64
	for i := first; i < len(s.games) && outcomes < groupOutcomes && len(keys) < groupGames; i++ {
		if s.odds[i] == nil {
			position, _ := s.games[i].Position()
			indices, keys = append(indices, i), append(keys, position.Key())
			outcomes += min(walk.Sequences(&position), manyOutcomes)
		}
	}
	return indices, keys
}

// prefetched is a store from which some records have been loaded already, or found to be absent.
type prefetched struct {
	enumerate.Store
	records map[string]enumerate.Record
}

func prefetch(ctx context.Context, store enumerate.Store, keys [][]byte) *prefetched {
	p := &prefetched{store, make(map[string]enumerate.Record, len(keys))}
	for i, record := range store.Load(ctx, keys) {
		p.records[string(keys[i])] = record
	}
	return p
}

func (p *prefetched) Load(ctx context.Context, keys [][]byte) []enumerate.Record {
	if len(keys) == 1 {
		if record, ok := p.records[string(keys[0])]; ok {
			return []enumerate.Record{record}
		}
	}
	return p.Store.Load(ctx, keys)
}

// Save updates the loaded records too, for an equal position later in the group. A sweep
// has one walk at a time, and so one save.
func (p *prefetched) Save(ctx context.Context, records []enumerate.Record) {
	for _, record := range records {
		if _, ok := p.records[string(record.Key)]; ok {
			p.records[string(record.Key)] = record
		}
	}
	p.Store.Save(ctx, records)
}
