package reports

import (
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/engine/stardust"
)

// The figures that others have published, which the site sets beside ours.

const moonlightArticle = "qiita.com/TEA437354/items/61602956972910d9c423"

// knownLayouts are those that machines have shown, with the rates of
// moonlightArticle for one game and for three.
var knownLayouts = []struct {
	layout     moonlight.Layout // arrow n is bit n−1
	clear, win float64
}{
	{0b0001_0011_1111_1111, .033, .097}, // 1-10,13
	{0b0111_0011_1111_1111, .043, .123}, // 1-10,13-15
	{hollowLayout, .052, .148},
	{0b0000_1011_1111_1111, .054, .153}, // 1-10,12
	{0b0111_1011_1101_1110, .069, .194}, // 2-5,7-10,12-15
	{0b0111_1100_0011_1110, .075, .209}, // 2-6,11-15
	{moonlight.All, .139, .362},
}

// The arrows that the article's findings speak of.
const (
	rowArrows    moonlight.Layout = 0b0111_1000_0001_1110 // 2-5,12-15
	hollowLayout moonlight.Layout = 0b1100_1111_1111_0011 // 1,2,5-12,15,16
)

// publishedStardust holds the win rates of medalgamefan.com, by open cells and
// then by those with two numbers. 0 means that it gives none.
var publishedStardust = [stardust.Cells + 1][2]float64{1: {.685, .907}, 4: {.205}, 5: {.133}, 6: {.085}}

// The payout rates of monnpare.blogspot.com (2022), from a million games: overall,
// and by [mergedBorders].
const publishedPayoutRate = .5527

var publishedPatterns = map[string]float64{
	"1": .588, "2": .615, "3": .621, "4": .636, "5": .604, "6": .573,
	"12": .492, "13": .547, "14": .526, "15": .542, "16": .468, "23": .540, "24": .569, "25": .561,
	"26": .511, "34": .559, "35": .570, "36": .540, "45": .532, "46": .530, "56": .482,
}

// eventPrice is the yen that one draw cost in the gacha of 2012.
const eventPrice = 300

// publishedMeans are mean numbers of draws, as their sources give them.
var publishedMeans = []struct{ rates, mean, source string }{
	{"1:2:3", "7.3", "gist.github.com/doryokujin/2637068"},
	{"10x1/110,10x10/110", "322.1871", "gist.github.com/doryokujin/2823485"},
	{"1:2:3:4:5:6:5:4:3:2:1", "769767316159/12574325400", "math.stackexchange.com/questions/25568"},
}
