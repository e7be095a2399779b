package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

const promisesFile = top + "/docs/promises.txt"

// TestPromises compares what is exported today with the committed listing.
// With -update it adds to the listing; nothing ever takes a line out.
func TestPromises(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles every package")
	}
	today := slices.Concat(goNames(t), commandsAndFlags(), jsonKeys(t))
	listing, err := os.ReadFile(promisesFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(listing), func(r rune) bool { return r == '\n' })
	for _, promise := range promised {
		if !slices.Contains(today, promise) {
			t.Errorf("a promise is broken: %s", promise)
		}
	}
	if *update {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, today...))))
		if err := os.WriteFile(promisesFile, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, name := range today {
		if !slices.Contains(promised, name) {
			t.Errorf("new, and a promise for good once it is listed with -update: %s", name)
		}
	}
}

func commandsAndFlags() (names []string) {
	eachCommand(newRoot("en"), func(cmd *cobra.Command) {
		names = append(names, "command "+cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			names = append(names, fmt.Sprintf("command %s --%s", cmd.CommandPath(), flag.Name))
			if flag.Shorthand != "" {
				names = append(names, fmt.Sprintf("command %s -%s", cmd.CommandPath(), flag.Shorthand))
			}
		})
	})
	return names
}

// goNames lists every exported name of the public packages, with its type.
func goNames(t *testing.T) (names []string) {
	t.Helper()
	const module = "github.com/lottaodds/lotta/"
	out, err := exec.Command("go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}", module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		path, compiled, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.Contains(path+"/", "/internal/") || strings.HasPrefix(path, module+"cmd/") {
			continue
		}
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) { return os.Open(compiled) }).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			for _, declaration := range declarations(pkg.Scope().Lookup(name)) {
				names = append(names, "go "+strings.TrimPrefix(path, module)+" "+declaration)
			}
		}
	}
	return names
}

// parameterName matches what may change freely in a signature.
var parameterName = regexp.MustCompile(`(\(|, )\w+ `)

func declarations(object types.Object) (lines []string) {
	add := func(owner string, object types.Object, detail string) {
		if object.Exported() {
			lines = append(lines, owner+object.Name()+" "+detail)
		}
	}
	spell := func(t types.Type) string {
		return parameterName.ReplaceAllString(types.TypeString(t, (*types.Package).Name), "$1")
	}
	named, isType := object.Type().(*types.Named)
	if _, ok := object.(*types.TypeName); !ok || !isType || !object.Exported() {
		add("", object, spell(object.Type()))
		return lines
	}
	if fields, ok := named.Underlying().(*types.Struct); ok {
		add("", object, "struct")
		for field := range fields.Fields() {
			add(object.Name()+".", field, spell(field.Type()))
		}
	} else {
		add("", object, "type "+spell(named.Underlying()))
	}
	for method := range named.Methods() {
		add(object.Name()+".", method, spell(method.Type()))
	}
	return lines
}

// jsonKeys lists the keys that quick runs of each command write.
func jsonKeys(t *testing.T) (keys []string) {
	t.Helper()
	t.Setenv("LOTTA_STORE", t.TempDir())
	const sampled = " --trials 100 --seed 1"
	for command, args := range map[string]string{
		"odds meteor":            "example:standard --drawn 24,10,1,3,4 --bet 1 --blast cross --readings",
		"odds chain":             "example:standard --drawn 24,10,1,3,4 --all-clear 100",
		"simulate chain":         "example:standard --all-clear 100" + sampled,
		"odds garden":            "card8 --hit 1,7,8,19,25 --no-turn",
		"odds tree":              "2 --odds 1,1,1,1,1,1",
		"odds heaven":            "2 --odds-up 2",
		"odds moonlight":         "1-10,12",
		"odds stardust":          "6",
		"odds moonlight all":     "--drawn 5",
		"odds stardust 6":        "--after 1",
		"play stardust":          "6 --seed 1",
		"odds sunshine":          "0121012112102121 --games 1",
		"odds gacha":             "5x2.4% --price 300 --budget 30000 --ceiling 200 --copies 2,4x1 --hit 20% --pity 9 --soft-pity 5:9% --guarantee --since 1 --guaranteed",
		"simulate meteor":        "example:standard --blast cross" + sampled,
		"simulate meteor random": "--armed 16%" + sampled,
		"simulate moonlight":     "all" + sampled,
		"simulate stardust":      "6" + sampled,
		"simulate sunshine":      "random --doubles 4" + sampled,
		"simulate gacha":         "5x2.4% --price 300 --within 100 --bundle 10 --last-slot 5x9%" + sampled,
		"check stardust":         "6 --games 2" + sampled,
		"play meteor":            "example:standard --seed 1 --blast cross",
		"play moonlight":         "all --seed 1 --balls 9",
		"play gacha":             "5x2.4% --price 300 --seed 1 --box 125",
		"deal":                   "--seed 1 --armed 16%",
		"bankroll meteor":        "--runs 1 --games 2 --seed 1 --armed 16%",
		"sweep meteor":           "example:standard --batches 1 --blast cross",
		"sweep stardust":         "6",
		"jobs":                   "",
		"memo stats":             "",

		"simulate meteor --before-bet": "testdata/cards/record.txt" + sampled,
		"review meteor":                "testdata/cards/record.txt testdata/cards/record.txt --batches 1+1" + sampled,
	} {
		var stdout, stderr bytes.Buffer
		if Run(t.Context(), strings.Fields(command+" "+args+" --format json"), nil, &stdout, &stderr) != exitDone {
			t.Fatalf("%s: %s", command, &stderr)
		}
		keys = append(keys, keysOf(stdout.Bytes(), "json "+command+" ")...)
	}
	// No quick run leaves a job unfinished, or shows a figure in both of its forms.
	job, _ := reports.Jobs([]reports.JobRow{{}}).MarshalJSON()
	keys = append(keys, keysOf(job, "json jobs ")...)
	exact, _ := enumerate.Stardust(t.Context(), stardust.Card{Open: 1, Games: 1}, enumerate.Options{})
	estimate, _ := enumerate.SimulateStardust(t.Context(), exact.Card, enumerate.Sampling{Trials: 100}, enumerate.Options{})
	for _, figure := range []enumerate.Figure{exact.Win, estimate.Win} {
		var members map[string]json.RawMessage
		data, _ := figure.MarshalJSON()
		if err := json.Unmarshal(data, &members); err != nil {
			t.Fatal(err)
		}
		for key := range members {
			keys = append(keys, "json FIGURE ."+key)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(keys)))
}

// keysOf takes a figure as one value, since all figures have the same keys.
func keysOf(value json.RawMessage, path string) (keys []string) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	if json.Unmarshal(value, &object) == nil && object["value"] == nil {
		for key, inner := range object {
			keys = append(append(keys, path+"."+key), keysOf(inner, path+"."+key)...)
		}
	} else if json.Unmarshal(value, &list) == nil {
		for _, inner := range list {
			keys = append(keys, keysOf(inner, path+"[]")...)
		}
	}
	return keys
}
