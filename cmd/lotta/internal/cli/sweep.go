package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	meteorgame "github.com/lottaodds/lotta/cmd/lotta/internal/games/meteor"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

const maxShards = 1_000_000

func (a *app) sweep() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sweep GAME",
		Short:   a.say("Give the exact odds of many cards or layouts in one table"),
		Example: "lotta sweep meteor cards\nlotta sweep stardust 4 5 6",
	}
	for _, g := range games.All {
		if g == meteorgame.Game {
			cmd.AddCommand(a.sweepMeteor())
		} else {
			cmd.AddCommand(a.sweepGame(g))
		}
	}
	return cmd
}

func (a *app) sweepMeteor() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "meteor CARD...",
		Short: a.say("Give the exact odds of many Meteor Bomber cards"),
		Long:  a.say("Give the exact odds of many Meteor Bomber cards, one row each. A CARD is a file of one card or several, example:NAME, a wildcard, or a folder, which means its .txt and .csv files. A bad card is reported in its row and does not stop the rest."),
		Example: `lotta sweep meteor example:standard example:heavy
lotta sweep meteor cards --format csv
lotta sweep meteor "cards/a*.txt" --shard 2/8`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeArgument(meteorgame.Examples()),
	}
	part := a.shardFlag(cmd)
	r := a.addFields(cmd, meteorgame.UnderWay)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		entries, err := a.loadEntries(cmd.Context(), args, *part, r, func(r *game.Request, card meteor.Card) (meteor.Game, error) {
			return meteorgame.StartDrawn(r, card), nil
		})
		if err != nil {
			return err
		}
		return a.runJob(cmd.Context(), job{line: commandLine(cmd, args), sweep: true, entries: entries})
	}
	return cmd
}

// A starter begins a game on a card. It blames a flag's fault on the request, and returns the card's.
type starter func(*game.Request, meteor.Card) (meteor.Game, error)

// loadEntries reads every card before any work is done, so that bad ones are known at once.
func (a *app) loadEntries(ctx context.Context, args []string, part shard, r *game.Request, start starter) ([]entry, error) {
	cards, err := a.loadCards(ctx, args, part)
	if err != nil {
		return nil, err
	}
	entries := make([]entry, len(cards))
	for i, named := range cards {
		e := &entries[i]
		if e.file, err = named.name, named.err; err == nil {
			e.game, err = start(r, named.card)
		}
		if r.Err() != nil {
			return nil, r.Err()
		}
		if err != nil {
			e.refused = word(err)
			a.warn(engine.Say("%s: %s", e.file, e.refused.Words[a.language]))
		}
	}
	return entries, nil
}

// A shard is one of count runs of neighbouring cards, counted from 1.
type shard struct{ number, count int }

func (a *app) shardFlag(cmd *cobra.Command) *shard {
	part := shard{1, 1}
	cmd.Flags().Var(typed(&part, parseShard), "shard", a.say("split the cards into N parts and do the Ith: `I/N`"))
	return &part
}

func parseShard(text string) (shard, error) {
	before, after, _ := strings.Cut(input.Fold(text), "/")
	count, err := input.ParseWhole(after, 1, maxShards)
	if err == nil {
		var number int
		if number, err = input.ParseWhole(before, 1, count); err == nil {
			return shard{number, count}, nil
		}
	}
	return shard{}, engine.Errorf("this is not a shard").
		At(input.All(text)).WithHint("write I/N, with I from 1 to N and N at most %d, such as 2/8", maxShards)
}

// of returns the index of the shard's first card among total, and of the one after its last.
func (s shard) of(total int) (from, to int) {
	return (s.number - 1) * total / s.count, s.number * total / s.count
}
