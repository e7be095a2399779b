package cli

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/memo"
)

// chainJob is a job of Chain Bomber as the store keeps it. It must always resume.
const chainJob = `{"version":1,"game":"chain","line":"odds chain mine.txt --drawn 1","format":"text","language":"en","threads":1,"memory":134217728,
"question":{"fields":{"batches":"1+1","card":"-","drawn":"1"},"title":"mine.txt",
"text":". . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\nR X1 R X2 B G3\nall-clear: 100\n"}}`

func TestAStoredJobOfChainBomberResumes(t *testing.T) {
	var stdout strings.Builder
	a := newApp(nil, nil, &stdout, io.Discard)
	a.noStore = true
	cmd := a.resume()
	cmd.SetContext(t.Context())
	if err := a.resumeJob(cmd, memo.Job{ID: "1", Request: []byte(chainJob)}); err != nil {
		t.Fatal(err)
	}
	// Ball 1 wins 2.6. Of the 24 left, ball 2 wins 1.1 more and ball 3 wins 1.5.
	for _, want := range []string{"(a model): mine.txt", "After the balls 1.", "270.83%", "all-clear: 100"} {
		if !strings.Contains(stdout.String(), want) {
			t.Errorf("no %q in\n%s", want, &stdout)
		}
	}
	stored, _ := readRequest([]byte(chainJob))
	j, _ := stored.job()
	data, _ := json.Marshal(a.requestFor(j))
	if again, ok := readRequest(data); !ok || again.id() != stored.id() || again.Question.Title != "mine.txt" {
		t.Errorf("it is stored again as %s", data)
	}
}

// chainSweep is likewise a sweep, of a card and a file that was refused.
const chainSweep = `{"version":1,"game":"chain","line":"sweep chain a.txt b.txt","format":"text","language":"en","threads":1,"memory":134217728,
"layouts":{"flags":"--batches 1","layouts":[{"file":"a.txt","question":{"fields":{"batches":"1","card":"-"},
"text":". . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\nR X1 R G B G\n"}},
{"file":"b.txt","error":{"plain":"it is bad","words":{"en":"it is bad","ja":"不正です"}}}]}}`

func TestAStoredSweepOfChainBomberResumes(t *testing.T) {
	stored, _ := readRequest([]byte(chainSweep))
	j, _ := stored.job()
	var stdout strings.Builder
	a := newApp(nil, nil, &stdout, io.Discard)
	a.noStore, a.language = true, "en"
	again, _ := json.Marshal(a.requestFor(j))
	cmd := a.resume()
	cmd.SetContext(t.Context())
	for _, data := range []string{chainSweep, string(again)} {
		stdout.Reset()
		err := a.resumeJob(cmd, memo.Job{ID: "1", Request: []byte(data)})
		// One ball in 25 wins 2.6.
		if got := stdout.String(); exitStatus(err) != exitBadInput || !strings.Contains(got, "10.40%") || !strings.Contains(got, "b.txt   it is bad") {
			t.Errorf("%s: got %v and\n%s", data, err, got)
		}
	}
}
