package meteor

import (
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports/internal/block"
	"github.com/lottaodds/lotta/reports/internal/sheet"
)

// The chances, on each side, under which luck is called good or bad, and unusual.
const notable, unusual = 0.2, 0.025

// luckTail returns the lesser of the chances of doing as badly as a visit or worse, and as well or better.
func luckTail(visit *study.Visit) (chance enumerate.Figure, bad bool) {
	if visit.AtMost.Value() < visit.AtLeast.Value() {
		return visit.AtMost, true
	}
	return visit.AtLeast, false
}

func luckRank(visit *study.Visit) block.Value {
	chance, bad := luckTail(visit)
	rank := block.Percent(chance, 0)
	if chance.Value() < unusual {
		rank = block.Rate(chance)
	}
	switch {
	case chance.Value() >= 0.5:
		rank.Shown = engine.Say("average")
	case bad:
		rank.Shown = engine.Say("bottom %s", rank.Shown)
	default:
		rank.Shown = engine.Say("top %s", rank.Shown)
	}
	rank.Digits = "" // it is words now, which do not line up with numbers
	return rank
}

func luckVerdict(visit *study.Visit) engine.Message {
	chance, bad := luckTail(visit)
	odds := block.OneIn(chance).Shown
	if _, high, sampled := chance.Interval(); sampled && chance.Value() == 0 {
		odds = engine.Say("under %s", block.OneIn(block.Float(high)).Shown)
	} else if sampled {
		odds = engine.Say("about %s", odds)
	} else if chance.Value() < 1e-300 { // too small for "1 in N"
		odds = block.Rate(chance).Shown
	}
	verdict := engine.Say("That is ordinary luck.")
	switch p := chance.Value(); {
	case p < unusual && bad:
		verdict = engine.Say("That is unusually bad luck: the chance of doing as badly or worse is %s.", odds)
	case p < unusual:
		verdict = engine.Say("That is unusually good luck: the chance of doing as well or better is %s.", odds)
	case p < notable && bad:
		verdict = engine.Say("That is bad luck, but not unusual.")
	case p < notable:
		verdict = engine.Say("That is good luck, but not unusual.")
	}
	if exact := chance.Fraction(); exact != nil && exact.Sign() == 0 {
		verdict = engine.Say("Under lotta's rules no draws pay that, so check the recorded wins.")
	}
	return sheet.Sentences(
		engine.Say("The draws paid %s. On the same cards, other draws would pay less with a chance of %s, and just as much with %s.",
			block.Percent(visit.PaidRate, 1), block.Rate(visit.Worse), block.Rate(visit.Same)),
		verdict, engine.Say("Most visits fall short of their cards' rate, as much of it is in rare wins."))
}
