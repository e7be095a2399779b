package study

import (
	"context"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/enumerate"
)

// A TablesPlan sets the part of the reference tables that takes time.
type TablesPlan struct {
	Cards []string           // names of example cards, to be solved exactly
	Deals enumerate.Sampling // of standard deals
}

// StandardTables returns the plan of the tables that lotta publishes.
func StandardTables() TablesPlan {
	return TablesPlan{Cards: meteor.Examples(), Deals: enumerate.Sampling{Trials: 20_000_000, Seed: 1}}
}

// Tables hold the figures of the reference tables, beside the published ones.
type Tables struct {
	Ranking  []WonderChance // the best first
	Layouts  LayoutTables
	Findings Findings
	Meteor   MeteorTables
	Gacha    GachaTables
}

// ComputeTables works out the reference tables. With a store, cards that were
// solved before are not solved again.
func ComputeTables(ctx context.Context, plan TablesPlan, options enumerate.Options) (*Tables, error) {
	var t Tables
	var err error
	quick := enumerate.Options{Threads: options.Threads}
	all, err := enumerate.MoonlightLayouts(ctx, moonlight.Standard(), quick)
	if err != nil {
		return nil, err
	}
	if t.Ranking, err = rankWonderChances(all); err != nil {
		return nil, err
	}
	if t.Layouts, err = layoutTables(all); err != nil {
		return nil, err
	}
	t.Findings = judge(t.Ranking, t.Layouts)
	if t.Gacha, err = gachaTables(ctx, quick); err != nil {
		return nil, err
	}
	if t.Meteor, err = meteorTables(ctx, plan, options); err != nil {
		return nil, err
	}
	return &t, nil
}
