package memo_test

import (
	"testing"
	"time"
)

func TestSuspendedJobIsListedUntilFinished(t *testing.T) {
	store, _, _ := newStore(t)
	run := store.Begin("id", []byte("request"))
	run.Progress(0.25)
	save(t, run, "card", "checkpoint", false)
	expectRecord(t, run, "card", "checkpoint", false)
	run.Progress(0.5)
	if !run.Suspend(t.Context()) {
		t.Error("the job is said not to be listed")
	}
	jobs, err := store.Jobs(t.Context())
	must(t, err)
	if len(jobs) != 1 || jobs[0].ID != "id" || string(jobs[0].Request) != "request" ||
		jobs[0].Share != 0.25 || time.Since(jobs[0].Updated) > time.Hour {
		t.Errorf("the jobs are %+v", jobs)
	}

	// Another command finishes the card, so the next run has nothing to save.
	save(t, store, "card", "result", true)
	run = store.Begin("id", []byte("request"))
	expectRecord(t, run, "card", "result", true)
	run.Finish(t.Context())
	expectStats(t, store, 1, 0, 0)
}

func TestRunningJobIsListed(t *testing.T) {
	store, _, _ := newStore(t)
	run := store.Begin("id", []byte("request"))
	expectRecord(t, run, "card", "", false)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		jobs, err := store.Jobs(t.Context())
		must(t, err)
		if len(jobs) == 1 {
			break
		}
		if time.Now().After(deadline) {
			t.Fatal("the job was never listed")
		}
	}
	save(t, run, "card", "result", true)
	save(t, run, "card", "checkpoint", false)
	run.Finish(t.Context())
	expectRecord(t, store, "card", "result", true)
	expectStats(t, store, 1, 0, 0)
}
