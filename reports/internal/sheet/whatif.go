package sheet

import (
	"maps"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// WhatIfs are the settings that set a question apart from the plain one: each flag's
// name, with a value that it takes. In JSON they are "what_if", which is left out when
// empty, and leaves out what another key says.
type WhatIfs map[string]string

// Note adds a setting, unless its value is the standard one.
func (w WhatIfs) Note(flag, value, standard string) {
	if value != standard {
		w[flag] = value
	}
}

// Words name a game's what-ifs in the reader's language. A flag's name leads to
// its label, and "flag=value" to words for that whole setting.
type Words map[string]engine.Message

// Caveats returns the caveat that states the settings, if there are any.
func (w WhatIfs) Caveats(words Words) []block.Block {
	if len(w) == 0 {
		return nil
	}
	return []block.Block{block.Caveat(engine.Say("With these what-ifs: %s.", w.In(words)))}
}

// In lists the settings in words. One that has none is given as its flag.
func (w WhatIfs) In(words Words) (list engine.Message) {
	for i, flag := range slices.Sorted(maps.Keys(w)) {
		setting := engine.Say("%s %s", engine.Field(flag), w[flag])
		if whole, ok := words[flag+"="+w[flag]]; ok {
			setting = whole
		} else if label, ok := words[flag]; ok {
			setting = engine.Say("%[1]s: %[2]s", label, w[flag])
		}
		if i > 0 {
			setting = engine.Say("%[1]s; %[2]s", list, setting)
		}
		list = setting
	}
	return list
}
