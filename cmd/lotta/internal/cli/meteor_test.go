package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

// jsonOf runs a command line and returns its JSON.
func jsonOf(t *testing.T, stdin string, args ...string) map[string]any {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := Run(t.Context(), append(args, "--format=json", "--no-store"), strings.NewReader(stdin), &stdout, &stderr); status != exitDone {
		t.Fatalf("%v: status %d: %s", args, status, &stderr)
	}
	var object map[string]any
	if err := json.Unmarshal(stdout.Bytes(), &object); err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return object
}

func asTyped(balls any) string {
	list, _ := json.Marshal(balls)
	return strings.Trim(string(list), "[]")
}

func TestPlayMeteorGivesTheKnownGames(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../../../engine/meteor/testdata/plays.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	games := 0
	for line := range bytes.Lines(data) {
		var want map[string]any
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		games++
		got := jsonOf(t, want["card"].(string), "play", "meteor", "-", asTyped(want["balls"]), "--batches", want["batches"].(string))
		for _, key := range []string{"batches", "balls", "steps", "payout", "clear", "max_chain"} {
			if !reflect.DeepEqual(got[key], want[key]) {
				t.Errorf("game %d: %s is %v, want %v", games, key, got[key], want[key])
			}
		}
	}
	if games != 52 {
		t.Errorf("played %d games, want 52", games)
	}
}

func TestExampleDrawsDoWhatTheReportSays(t *testing.T) {
	t.Parallel()
	odds := jsonOf(t, "", "odds", "meteor", "example:standard", "--drawn", "15,12,18,16")
	top := odds["top_payout"].(map[string]any)
	if got := jsonOf(t, "", "play", "meteor", "example:standard", asTyped(top["balls"])); got["payout"] != top["payout"] {
		t.Errorf("the top draw pays %v, want %v", got["payout"], top["payout"])
	}
	clears := odds["clear_examples"].([]any)
	if len(clears) == 0 {
		t.Error("there is no all-clear")
	}
	for _, balls := range clears {
		if got := jsonOf(t, "", "play", "meteor", "example:standard", asTyped(balls)); got["clear"] != true {
			t.Errorf("%v does not clear", balls)
		}
	}
}

// endless counts what is read of it.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return copy(p, bytes.Repeat([]byte{'R'}, len(p))), nil
}

func TestAHugeCardIsRefusedUnread(t *testing.T) {
	t.Parallel()
	var stdin endless
	status := Run(t.Context(), []string{"play", "meteor", "-"}, &stdin, io.Discard, io.Discard)
	if status != exitBadInput || stdin.read > meteor.MaxFileSize+1 {
		t.Errorf("status %d after %d bytes", status, stdin.read)
	}
}

func TestInterruptEndsWorkAndTheWaitForInput(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	silent, keyboard := io.Pipe()
	defer keyboard.Close()
	for _, card := range []string{"-", "example:heavy"} {
		var stdout bytes.Buffer
		if status := Run(ctx, []string{"odds", "meteor", card, "--no-store"}, silent, &stdout, io.Discard); status != exitInterrupted || stdout.Len() > 0 {
			t.Errorf("%s: status %d, and printed %q", card, status, &stdout)
		}
	}
}
