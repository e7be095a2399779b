package cardfile

import "github.com/lottaodds/lotta/engine"

// formatVersion is that of the card file. One without a format line has version 1.
const formatVersion = 1

// checkFormat refuses a format line whose version cannot be read here.
func checkFormat(l Line, h lineHead) *engine.Error {
	if h.key != "format" || !h.isKey() {
		return nil
	}
	if len(h.values) == 1 {
		if version, _ := l.Count(h.values[0]); version > formatVersion {
			return engine.Errorf("the card is in format %d, and this lotta reads only format %d", version, formatVersion).
				At(l.At(h.values[0])).WithHint("get a newer lotta")
		} else if version > 0 {
			return nil
		}
	}
	return engine.Errorf("this is not a version of the card format").At(l.Whole()).
		WithHint("write format: %d, or leave the line out", formatVersion)
}
