package study

import (
	"context"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

// lookUpAtOnce bounds the stored results that a sweep holds in memory.
const lookUpAtOnce = 16

// Sweep returns the exact odds of each game, as one piece of work. With a store,
// a sweep that was stopped goes on from where it was.
func Sweep(ctx context.Context, games []meteor.Game, options enumerate.Options) ([]*enumerate.MeteorOdds, error) {
	odds := make([]*enumerate.MeteorOdds, len(games))
	each := options
	each.Note, each.Progress = nil, nil

	// Stored results come first, so that the pace of the progress is that of the walks.
	done, resumed, err := loadStored(ctx, games, odds, each)
	if err != nil {
		return nil, err
	}
	switch {
	case options.Note == nil:
	case done > 0 && done == len(games):
		options.Note(engine.Say("Every result comes from the store."))
	case done > 0 || resumed:
		options.Note(engine.Say("Resuming: the store has the results of %d of the %d cards.", done, len(games)))
	}
	if options.Progress != nil {
		each.Progress = func(share float64) { options.Progress((float64(done) + share) / float64(len(games))) }
	}
	for i, game := range games {
		if odds[i] == nil {
			if odds[i], err = enumerate.Meteor(ctx, game, each); err != nil {
				return nil, err
			}
			done++
		}
	}
	return odds, nil
}

// loadStored fills in the odds that the store has, and reports whether it has a checkpoint for any other.
func loadStored(ctx context.Context, games []meteor.Game, odds []*enumerate.MeteorOdds, options enumerate.Options) (done int, resumed bool, err error) {
	store := options.Store
	for first := 0; store != nil && first < len(games) && ctx.Err() == nil; first += lookUpAtOnce {
		var keys [][]byte
		for _, game := range games[first:min(first+lookUpAtOnce, len(games))] {
			position, _ := game.Position()
			keys = append(keys, position.Key())
		}
		for i, record := range store.Load(ctx, keys) {
			if !record.Finished {
				resumed = resumed || record.Data != nil
				continue
			}
			options.Store = preloaded{store, record}
			if odds[first+i], err = enumerate.Meteor(ctx, games[first+i], options); err != nil {
				return 0, false, err
			}
			done++
		}
	}
	return done, resumed, ctx.Err()
}

// preloaded is a store from which one record has been loaded already.
type preloaded struct {
	enumerate.Store
	record enumerate.Record
}

func (p preloaded) Load(ctx context.Context, keys [][]byte) []enumerate.Record {
	if len(keys) == 1 && slices.Equal(keys[0], p.record.Key) {
		return []enumerate.Record{p.record}
	}
	return p.Store.Load(ctx, keys)
}
