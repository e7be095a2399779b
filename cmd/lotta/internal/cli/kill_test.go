package cli

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

var (
	kills    = flag.Int("kills", 8, "how many times TestKills kills the program")
	killSeed = flag.Uint64("kill-seed", 1, "the seed of TestKills")
	killJob  = flag.String("kill-job", "sweep meteor example:standard example:heavy example:lively --batches 3+1+1+1", "the command that TestKills kills")
)

// A process is the program, started with a store of the test's.
type process struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
	ended          chan struct{}
}

func startLotta(t *testing.T, store, command string) *process {
	t.Helper()
	p := &process{ended: make(chan struct{})}
	p.Cmd = exec.CommandContext(t.Context(), "lotta", strings.Fields(command+" --format json --lang en")...)
	p.Env = append(os.Environ(), "LOTTA_STORE="+store, "GORACE=atexit_sleep_ms=0")
	p.Stdout, p.Stderr = &p.stdout, &p.stderr
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.Wait() // ProcessState has the outcome
		close(p.ended)
	}()
	return p
}

// output waits for a process that must succeed without a warning.
func (p *process) output(t *testing.T) string {
	t.Helper()
	if <-p.ended; !p.ProcessState.Success() || strings.Contains(p.stderr.String(), "warning") {
		t.Fatalf("%v: %v\n%s", p.Args, p.ProcessState, &p.stderr)
	}
	return p.stdout.String()
}

// pause waits for a time, and reports whether the process outlasted it.
func (p *process) pause(d time.Duration) bool {
	select {
	case <-p.ended:
		return false
	case <-time.After(d):
		return true
	}
}

// waitFor returns when a file matches the pattern, or the process has ended.
func (p *process) waitFor(pattern string) {
	for p.pause(200 * time.Microsecond) {
		if found, _ := filepath.Glob(pattern); found != nil {
			return
		}
	}
}

// again returns the command that goes on with a job: resume if it is listed, and else the job's own.
func again(t *testing.T, store, job string) string {
	t.Helper()
	if strings.Contains(startLotta(t, store, "jobs").output(t), `"id"`) {
		return "resume"
	}
	return job
}

// TestKills kills a job up to four times for each new store, half of them at
// any moment and half while the store is being created or written.
func TestKills(t *testing.T) {
	if testing.Short() || os.Getenv("CI") == "" {
		t.Skip("starts many processes, so it runs only in CI")
	}
	t.Parallel()
	random, began := rand.New(rand.NewPCG(*killSeed, 0)), time.Now()
	want := startLotta(t, t.TempDir(), *killJob).output(t)
	whole := time.Since(began)

	killed, resumed := 0, 0
	for killed < *kills {
		store, command := t.TempDir(), *killJob
		for range 4 {
			p, delay := startLotta(t, store, command), whole
			if random.IntN(2) == 0 {
				p.pause(time.Duration(random.Int64N(int64(whole))) * time.Duration(random.IntN(2)))
				p.waitFor(filepath.Join(store, "*", "db", "*.mem"))
				delay = 4 * time.Millisecond
			}
			p.pause(time.Duration(random.Int64N(int64(delay))))
			_ = p.Process.Kill() // it may have ended
			if <-p.ended; !p.ProcessState.Success() {
				killed++
			}
			if strings.Contains(p.stderr.String(), "Resuming") {
				resumed++
			}
			if got := p.stdout.String(); !strings.HasPrefix(want, got) || strings.Contains(p.stderr.String(), "warning") {
				t.Fatalf("%s printed\n%s\n%s", command, got, &p.stderr)
			}
			command = again(t, store, *killJob)
		}
		if got := startLotta(t, store, command).output(t); got != want {
			t.Fatalf("after %d kills, %s printed\n%s\nwant\n%s", killed, command, got, want)
		}
		if stats := startLotta(t, store, "memo verify").output(t); !strings.Contains(stats, `"jobs": 0`) || !strings.Contains(stats, `"checkpoints": 0`) {
			t.Fatalf("work is left over: %s", stats)
		}
	}
	t.Logf("%d kills; %d of the runs had kept work to go on from", killed, resumed)
}

func TestInterrupt(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("cannot send Ctrl-C")
	}
	store := t.TempDir()
	p := startLotta(t, store, "odds meteor example:heavy --batches 3+2+1+1+1+1+1 --threads 1")
	p.waitFor(filepath.Join(store, "*", "db", "MANIFEST"))
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	<-p.ended
	_, id, found := strings.Cut(strings.TrimSpace(p.stderr.String()), "lotta resume ")
	if p.ProcessState.ExitCode() != exitInterrupted || !found || p.stdout.Len() > 0 {
		t.Fatalf("%v\n%s\n%s", p.ProcessState, &p.stdout, &p.stderr)
	}
	if jobs := startLotta(t, store, "jobs").output(t); !strings.Contains(jobs, id) || !strings.Contains(jobs, "odds meteor example:heavy --batches") {
		t.Errorf("job %s is not in %s", id, jobs)
	}
}

func TestFourAtOnce(t *testing.T) {
	t.Parallel()
	store := t.TempDir()
	running := map[*process]string{}
	for _, card := range []string{"standard", "standard", "heavy", "lively"} {
		command := "odds meteor --batches 2+1+1 example:" + card
		running[startLotta(t, store, command)] = command
	}
	for p, command := range running {
		if p.output(t) != startLotta(t, store, command+" --no-store").output(t) {
			t.Errorf("%s printed\n%s", command, &p.stdout)
		}
	}
	if stats := startLotta(t, store, "memo verify").output(t); !strings.Contains(stats, `"results": 3`) {
		t.Errorf("the store holds %s", stats)
	}
}
