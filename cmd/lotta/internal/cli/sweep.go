package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/game/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
)

const (
	maxSweepCards = 10_000 // in one shard
	maxShards     = 1_000_000
)

func (a *app) sweep() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sweep GAME",
		Short:   a.say("Give the exact odds of many cards in one table"),
		Example: "lotta sweep meteor cards",
	}
	cmd.AddCommand(a.sweepMeteor())
	return cmd
}

func (a *app) sweepMeteor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "meteor CARD...",
		Short: a.say("Give the exact odds of many Meteor Bomber cards"),
		Long:  a.say("Give the exact odds of many Meteor Bomber cards, one row each. A CARD is a file, example:NAME, a wildcard, or a folder, which means its .txt and .csv files. A bad card is reported in its row and does not stop the rest."),
		Example: `lotta sweep meteor example:standard example:heavy
lotta sweep meteor cards --format csv
lotta sweep meteor "cards/a*.txt" --shard 2/8`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeArgument(meteorgame.Examples()),
	}
	part := shard{1, 1}
	cmd.Flags().Var(typed(&part, parseShard), "shard", a.say("split the cards into N parts and do the Ith: `I/N`"))
	r := a.addFields(cmd, meteorgame.WhatIfs)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		entries := part.of(expand(args))
		if len(entries) > maxSweepCards {
			return engine.Refuse(engine.OverLimit, "there are %d cards, and a sweep takes at most %d", len(entries), maxSweepCards).
				Mend("split it with --shard")
		}
		if err := a.loadEntries(cmd.Context(), entries, r); err != nil {
			return err
		}
		return a.runJob(cmd.Context(), job{line: commandLine(cmd, args), sweep: true, entries: entries})
	}
	return cmd
}

// loadEntries reads every card before any work is done, so that bad ones are known at once.
func (a *app) loadEntries(ctx context.Context, entries []entry, r *game.Request) error {
	for i := range entries {
		e := &entries[i]
		if e.refused == nil {
			card, err := a.loadCard(ctx, e.file)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil {
				e.refused = word(err)
			} else if e.game = meteorgame.Start(r, card); r.Err() != nil {
				return r.Err() // a flag is at fault, not this card
			}
		}
		if e.refused != nil {
			a.warn(engine.Say("%s: %s", e.file, e.refused.Words[a.language]))
		}
	}
	return nil
}

// A shard is one of count runs of neighbouring cards, counted from 1.
type shard struct{ number, count int }

func parseShard(text string) (shard, error) {
	before, after, _ := strings.Cut(input.Fold(text), "/")
	count, err := input.ParseWhole(after, 1, maxShards)
	if err == nil {
		var number int
		if number, err = input.ParseWhole(before, 1, count); err == nil {
			return shard{number, count}, nil
		}
	}
	return shard{}, engine.Refuse(engine.Unreadable, "this is not a shard").
		At(input.All(text)).Mend("write I/N, with I from 1 to N and N at most %d, such as 2/8", maxShards)
}

func (s shard) of(entries []entry) []entry {
	return entries[(s.number-1)*len(entries)/s.count : s.number*len(entries)/s.count]
}
