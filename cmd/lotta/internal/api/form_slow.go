package api

import (
	"context"
	"errors"
	"time"

	"github.com/lottaodds/lotta/engine"
)

const (
	formTrials = 30_000
	// settle is how long a form must stay as it is before its count begins. In a
	// browser the start of a count would hold up the answer to the next tap.
	settle = time.Second
)

// estimateAndCount answers for a game whose odds may take seconds. Unless they are stored it shows
// a sample, which stays if the count is past a limit, and then counts in the lane of the long counts.
func (a *formAnswer) estimateAndCount(ctx context.Context, turn lane) error {
	untilCounting, giveUp := context.WithCancel(ctx)
	defer giveUp()
	stored, err := a.run(untilCounting, turn, a.game.Odds.Run, func(float64) { giveUp() })
	if err == nil {
		return a.show(ctx, stored)
	}
	refusal, refused := errors.AsType[*engine.Error](err)

	estimate, err := a.run(ctx, turn, a.game.Simulate.Run, nil)
	if err != nil {
		return err
	}
	if estimate.Estimate = true; refused {
		estimate.Warnings = append(estimate.Warnings, a.say("This is only an estimate: %s.", refusal.Cause))
		return a.show(ctx, estimate)
	}
	estimate.Share = new(0.0)
	if err := a.show(ctx, estimate); err != nil {
		return err
	}

	select {
	case <-time.After(settle):
	case <-ctx.Done():
		return ctx.Err()
	}
	// If the page has hung up, the context ends the count.
	exact, err := a.run(ctx, a.counts, a.game.Odds.Run, func(share float64) { _ = a.send(formLine{Share: &share}) })
	if err != nil {
		return err
	}
	return a.send(exact)
}
