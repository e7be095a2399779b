package cli

import (
	"cmp"
	"context"

	meteorsheets "github.com/lottaodds/lotta/reports/meteor"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
)

func (a *app) review() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "review GAME",
		Short:   a.say("Look back on games that were played: the cards, and the luck"),
		Example: "lotta review meteor today",
	}
	cmd.AddCommand(a.reviewMeteor())
	return cmd
}

func (a *app) reviewMeteor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "meteor CARD...",
		Short: a.say("Review a visit's games of Meteor Bomber"),
		Long:  a.say("Give each game's worth, its result and how lucky that was, and the same for the whole visit. A CARD is given as to sweep, and needs a line like balls: 24 10 1 3 4 7 9 15. With bet: 100 games are weighed by their bets, and with won: 2.2 lotta checks its rules against what the machine paid."),
		Example: `lotta review meteor today
lotta review meteor today.txt -o today.svg`,
		Args: cobra.MinimumNArgs(1),
	}
	r := a.addFields(cmd, meteorgame.WhatIfs)
	sampling := a.samplingFlags(cmd, engine.Say("if the whole visit's luck is sampled, play `N` random visits (default: a second's worth)"), 0)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		entries, err := a.loadEntries(cmd.Context(), args, shard{1, 1}, r, startRecorded)
		if err != nil {
			return err
		}
		j := job{entries: entries}
		if err := a.checkMemory(len(entries), j.memory()); err != nil {
			return err
		}
		return cmp.Or(a.printReview(cmd.Context(), entries, sampling), j.refusal())
	}
	return cmd
}

// startRecorded begins a game on a card, and refuses the card unless it records a whole draw.
func startRecorded(r *game.Request, card meteor.Card) (started meteor.Game, err error) {
	if started = meteorgame.Start(r, card); r.Err() == nil {
		_, err = started.Played()
	}
	return started, err
}

func (a *app) printReview(ctx context.Context, entries []entry, sampling func() enumerate.Sampling) error {
	var games []meteor.Game
	rows := make([]meteorsheets.ReviewRow, len(entries))
	for i, e := range entries {
		if rows[i].File = e.file; e.refused == nil {
			games = append(games, e.game)
		} else {
			rows[i].Err = inLanguage{e.refused, a.language}
		}
	}
	options := a.options()
	if options.Store != nil {
		a.resumeHint = engine.Say("To go on, run the same command again.")
	}
	visit, err := study.Review(ctx, games, sampling, options)
	if err != nil {
		return err
	}
	return a.print(meteorsheets.Review(visit, rows))
}
