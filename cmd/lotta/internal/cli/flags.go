package cli

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/reports"
)

// The flags of every command. They may be repeated, so that a later value replaces that of a shell's alias.
var (
	formatField = &game.Field{
		Name: "format", Default: "text", Choices: []string{"text", "json", "csv", "md", "html", "svg"},
		Help: engine.Say("write the result as `FORMAT`: text, json, csv, md, html or svg"),
	}
	outputField  = &game.Field{Name: "output", Letter: "o", File: true, Help: engine.Say("write the result to `FILE`, in the format of its extension")}
	langField    = &game.Field{Name: "lang", Choices: []string{"en", "ja"}, Help: engine.Say("write in `LANG`: en or ja (default: from the locale)")}
	storeField   = &game.Field{Name: "store", File: true, Help: engine.Say("keep results in `DIR` (default: LOTTA_STORE, or the user's cache folder)")}
	noStoreField = &game.Field{Name: "no-store", Switch: true, Help: engine.Say("neither read nor write the store")}
	threadsField = &game.Field{Name: "threads", Help: engine.Say("work on `N` threads (default: one for each core)")}
	memoryField  = &game.Field{Name: "memory", Default: "1GiB", Help: engine.Say("stay within `SIZE` of memory, at least 128MiB")}
	quietField   = &game.Field{Name: "quiet", Letter: "q", Switch: true, Help: engine.Say("show no progress and no notes")}
)

func (a *app) addSharedFlags(root *cobra.Command) {
	a.shared, root.PersistentFlags().SortFlags = a.request(root), false
	for _, f := range []*game.Field{formatField, outputField, langField, storeField, noStoreField, threadsField, memoryField, quietField} {
		a.addFlag(root, root.PersistentFlags(), flagValue{f, a.shared, true})
	}
}

func (a *app) readSharedFlags() error {
	const maxThreads = 1024
	r := a.shared
	a.format = reports.Format(game.Read(r, formatField, oneOf(formatField.Choices)))
	game.Read(r, langField, oneOf(langField.Choices)) // only to check it, as chooseLanguage came first
	a.threads, a.memory = game.Whole(r, threadsField, 1, maxThreads), game.Read(r, memoryField, input.ParseMemory)
	a.noStore, a.quiet = r.On(noStoreField), r.On(quietField)
	return r.Err()
}

// readSampling gives a request its trials and its seed. A seed that is not given is picked and printed once it is needed.
func (a *app) readSampling(r *game.Request, fields []*game.Field) {
	var trials int64
	if i := slices.IndexFunc(fields, func(f *game.Field) bool { return f.Name == game.Trials }); i >= 0 {
		trials = game.Whole[int64](r, fields[i], 1, enumerate.MaxTrials)
	}
	seed := game.Whole[uint64](r, game.Seed, 0, math.MaxUint64)
	r.Seed = sync.OnceValue(func() uint64 {
		if !r.Has(game.Seed) {
			seed = rand.Uint64N(1_000_000_000) // short enough to type again
			// Even --quiet prints it, as the run could not be repeated without it.
			a.progress.Interject(func() { fmt.Fprintln(a.stderr, a.say("To repeat this run, add --seed %d", seed)) })
		}
		return seed
	})
	r.Sampling = func() enumerate.Sampling { return enumerate.Sampling{Trials: trials, Seed: r.Seed()} }
}

// A flagValue hands what is typed for a field to a request, from which it is read.
type flagValue struct {
	*game.Field
	request *game.Request
	repeats bool
}

func (v flagValue) String() string { return v.Default }
func (v flagValue) Type() string   { return "VALUE" }

func (v flagValue) Set(text string) error {
	given := v.request.Given[v.Name]
	if len(given) > 0 && !v.repeats && (!v.Switch || text != given[0]) {
		return engine.Errorf("this is given twice, as %q and as %q", given[0], text).
			WithHint("give it once, with the value that you mean")
	}
	v.request.Given[v.Name] = append(given, text)
	return nil
}

// addFlag adds a flag to one of cmd's sets.
func (a *app) addFlag(cmd *cobra.Command, flags *pflag.FlagSet, v flagValue) {
	if flag := flags.VarPF(v, v.Name, v.Letter, a.language.Say(v.Help)); v.Switch {
		flag.NoOptDefVal = "true"
	} else if !v.File {
		_ = cmd.RegisterFlagCompletionFunc(v.Name, cobra.FixedCompletions(v.Choices, cobra.ShellCompDirectiveNoFileComp)) // a new flag has none yet
	}
}

// oneOf returns the parser of a few words.
func oneOf(choices []string) func(string) (string, error) {
	return func(text string) (string, error) {
		if word := input.Fold(text); slices.Contains(choices, word) {
			return word, nil
		}
		return "", engine.Errorf("this is not one of the choices").At(input.All(text)).WithHint("choose from %s", strings.Join(choices, ", "))
	}
}
