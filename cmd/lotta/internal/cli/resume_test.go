package cli

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/job"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/memo"
)

// storeJob lists a job in a store, as if it had been stopped at its start.
func storeJob(store, id, request string) {
	run := memo.New(store, nil).Begin(id, []byte(request))
	run.Save(context.Background(), nil)
	run.Suspend(context.Background())
}

// secondJob is a user who presses Ctrl-C as the second job is announced.
type secondJob struct {
	jobs      int
	interrupt func()
}

func (u *secondJob) Write(data []byte) (int, error) {
	if u.jobs += bytes.Count(data, []byte("Job ")); u.jobs == 2 {
		u.interrupt()
	}
	return len(data), nil
}

func TestResumeForgetsNoJobBeforeItsFileIsSaved(t *testing.T) {
	t.Parallel()
	store, path := t.TempDir(), filepath.Join(t.TempDir(), "all.json")
	for _, name := range []string{"heavy", "lively"} {
		question := &game.Question{Fields: map[string]string{"card": "example:" + name, "batches": "2+1+1"}}
		j := job.Job{Game: "meteor", Rows: []job.Row{{Question: question}}, Language: "en", Memory: enumerate.MinMemory}
		storeJob(store, name, string(j.Encode()))
	}
	resume := func(ctx context.Context, stderr io.Writer) (status, saved, listed int) {
		status = Run(ctx, []string{"resume", "--store", store, "-o", path}, nil, io.Discard, stderr)
		data, _ := os.ReadFile(path)
		jobs, _ := memo.New(store, nil).Jobs(t.Context())
		return status, bytes.Count(data, []byte(`"game"`)), len(jobs)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if status, saved, listed := resume(ctx, &secondJob{interrupt: interrupt}); status != exitInterrupted || saved != 0 || listed != 2 {
		t.Errorf("interrupted: status %d, with %d results saved and %d jobs listed", status, saved, listed)
	}
	if status, saved, listed := resume(t.Context(), io.Discard); status != exitDone || saved != 2 || listed != 0 {
		t.Errorf("run again: status %d, with %d results saved and %d jobs listed", status, saved, listed)
	}
}
