package sheet

import (
	"maps"
	"slices"
	"strings"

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

// String returns the settings in the form "blast: cross; kinds: bomb".
func (w WhatIfs) String() string {
	var settings []string
	for _, flag := range slices.Sorted(maps.Keys(w)) {
		settings = append(settings, flag+": "+w[flag])
	}
	return strings.Join(settings, "; ")
}

// Notes returns the note that states the settings, if there are any.
func (w WhatIfs) Notes() []block.Block {
	if len(w) == 0 {
		return nil
	}
	return []block.Block{block.Caveat{Block: block.Note(engine.Say("With these what-ifs: %s.", w.String()))}}
}
