package meteor_test

import (
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
)

func TestKindsOfSomeNumbers(t *testing.T) {
	t.Parallel()
	own, _ := meteor.Example("standard")
	for typed, want := range map[string]string{
		"14<,7>": "14<,7>", "１４＜、７＞": "14<,7>", "14↙ 7\\": "14<,7>", "14/": "14<", "14<,7*": "14<", "14>": "", "bomb,14<": "bomb,14<",
		"": "no kind", "14": "not a number with its kind", "<": "not a number", "X14<": "not a number", "14<7*": "not a number",
		"14<,bomb": "not a number", "26*": "not on the card", "0*": "not on the card", "14<,14*": "given twice",
	} {
		card := own
		err := card.Set("kinds", typed)
		if err != nil && (want == "" || !strings.Contains(err.Error(), want) || card != own) || err == nil && card.WhatIfs.Kinds != want {
			t.Errorf("%q: %q, %v; want %q", typed, card.WhatIfs.Kinds, err, want)
		}
	}
}

func TestEveryChangeIsAskedForByItsWhatIfs(t *testing.T) {
	t.Parallel()
	own, _ := meteor.Example("lively")
	changed := own
	if err := changed.Set("kinds", "left,3*,4>"); err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{changed.String(): true}
	for _, change := range changed.SingleChanges() {
		asked := own
		for key, value := range map[string]string{"kinds": change.Card.WhatIfs.Kinds, "chests": change.Card.Chests.String()} {
			if err := asked.Set(key, value); err != nil {
				t.Fatal(err)
			}
		}
		if seen[asked.String()] = true; asked.String() != change.Card.String() {
			t.Errorf("%v gives\n%v, want\n%v", change.Card.WhatIfs, asked, change.Card)
		}
	}
	if len(seen) != 1+50+6 {
		t.Errorf("%d different cards", len(seen))
	}
}
