package cli

import (
	"context"
	"io"
	"strings"
	"testing"
)

// impatient is a user who presses Ctrl-C on seeing the first output.
type impatient struct {
	seen      strings.Builder
	interrupt func()
}

func (u *impatient) Write(data []byte) (int, error) {
	u.interrupt()
	return u.seen.Write(data)
}

func TestASweepWritesItsJSONCardByCardAndCanBeInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	user := &impatient{interrupt: interrupt}
	args := strings.Fields("sweep meteor example:standard example:heavy --batches 1 --format json --no-store")
	status := Run(ctx, args, nil, user, io.Discard)
	if cards := strings.Count(user.seen.String(), `"file"`); status != exitInterrupted || cards != 1 {
		t.Errorf("status %d after %d cards; want %d after 1", status, cards, exitInterrupted)
	}
}
