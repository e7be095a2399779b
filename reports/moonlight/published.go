package moonlight

import "github.com/lottaodds/lotta/engine/moonlight"

// The figures that others have published, which the site sets beside ours.

const article = "qiita.com/TEA437354/items/61602956972910d9c423"

// knownLayouts are those that machines have shown, with the rates of
// article for one game and for three.
var knownLayouts = []struct {
	layout     moonlight.Layout // arrow n is bit n−1
	clear, win float64
}{
	{0b0001_0011_1111_1111, .033, .097}, // 1-10,13
	{0b0111_0011_1111_1111, .043, .123}, // 1-10,13-15
	{noMiddleRows, .052, .148},
	{0b0000_1011_1111_1111, .054, .153}, // 1-10,12
	{0b0111_1011_1101_1110, .069, .194}, // 2-5,7-10,12-15
	{0b0111_1100_0011_1110, .075, .209}, // 2-6,11-15
	{moonlight.All, .139, .362},
}

// The arrows that the article's findings speak of.
const (
	rowArrows    moonlight.Layout = 0b0111_1000_0001_1110 // 2-5,12-15
	noMiddleRows moonlight.Layout = 0b1100_1111_1111_0011 // 1,2,5-12,15,16
)
