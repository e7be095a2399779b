package api

import "context"

// A lane lets one piece of work run at a time, which bounds the memory in use.
type lane chan struct{}

func newLane() lane { return make(lane, 1) }

// enter waits for a turn. Unless it fails, the caller must leave.
func (l lane) enter(ctx context.Context) error {
	select {
	case l <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l lane) leave() { <-l }

// inTurn does some work in a lane.
func inTurn[T any](ctx context.Context, l lane, work func() (T, error)) (result T, err error) {
	if err := l.enter(ctx); err != nil {
		return result, err
	}
	defer l.leave()
	return work()
}
