package cli

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"lotta": func() { os.Exit(Main()) }})
}

// TestScripts runs testdata/*.txtar, each in English, in an empty folder and with
// a store of its own. Besides testscript's commands they have
//
//	status N PROGRAM ARGS...   exec, expecting the exit status N
//	storejob ID FILE           list in the store the job that FILE holds
//
// and $ROOT, the top of the repository. Under -short they can skip with [short].
func TestScripts(t *testing.T) {
	root, err := filepath.Abs(top)
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("LANG", "C")
			env.Setenv("LOTTA_STORE", filepath.Join(env.WorkDir, ".store"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "storejob": func(ts *testscript.TestScript, _ bool, args []string) {
			storeJob(ts.Getenv("LOTTA_STORE"), args[0], ts.ReadFile(args[1]))
		}},
	})
}

func status(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARGS...")
	}
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
