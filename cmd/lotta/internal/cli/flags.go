package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
)

// A flagValue is a flag that is read by a parser of typed text. Its errors come
// out with the flag's name. Declare one like this, with the value's name in backquotes:
//
//	cmd.Flags().Var(typed(&size, input.ParseMemory), "memory", a.say("stay within `SIZE`"))
type flagValue struct {
	set     func(text string) error
	text    string   // the default until the flag is given
	choices []string // for completion
	given   bool
	repeats bool // it may be given more than once
}

func (v *flagValue) String() string { return v.text }
func (v *flagValue) Type() string   { return "VALUE" }

func (v *flagValue) Set(text string) error {
	if sameSwitch := text == "true" && v.text == text; v.given && !v.repeats && !sameSwitch {
		return engine.Errorf("this is given twice, as %q and as %q", v.text, text).
			WithHint("give it once, with the value that you mean")
	}
	v.text, v.given = text, true
	return v.set(text)
}

// overridable lets a later value replace an earlier one, such as that of a shell's alias.
func (v *flagValue) overridable() *flagValue {
	v.repeats = true
	return v
}

// shown sets the default that help shows.
func (v *flagValue) shown(text string) *flagValue {
	v.text = text
	return v
}

// typed is a flag that parse reads into target.
func typed[T any](target *T, parse func(text string) (T, error)) *flagValue {
	return &flagValue{set: func(text string) (err error) {
		*target, err = parse(text)
		return err
	}}
}

// whole is a flag for a whole number from low to high. What target holds is its
// default, which help shows unless it is 0.
func whole[N ~int | ~int64 | ~uint64](target *N, low, high N) *flagValue {
	v := typed(target, func(text string) (N, error) { return input.ParseWhole(text, low, high) })
	if *target != 0 {
		v.text = fmt.Sprint(*target)
	}
	return v
}

// choice is a flag for one of a few words. What target holds is its default.
func choice[W ~string](target *W, words ...W) *flagValue {
	choices := make([]string, len(words))
	for i, word := range words {
		choices[i] = string(word)
	}
	v := typed(target, func(text string) (W, error) {
		if word := W(input.Fold(text)); slices.Contains(words, word) {
			return word, nil
		}
		return "", engine.Errorf("this is not one of the choices").
			At(input.All(text)).WithHint("choose from %s", strings.Join(choices, ", "))
	})
	v.text, v.choices = string(*target), choices
	return v
}
