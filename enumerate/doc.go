// Package enumerate gives the exact odds of each game, samples them by Monte
// Carlo, and checks the one against the other.
//
// Read a layout with its game's package under engine, ask for its odds here, and
// print a [Figure]:
//
//	card, err := meteor.Example("standard") // or meteor.Parse, for a file
//	game, err := meteor.NewGame(card, nil)
//	odds, err := enumerate.Meteor(ctx, game, enumerate.Options{})
//	fmt.Println(odds.PayoutRate, odds.AtLeastTimes(3))
//
// Each game has a [Question], its [Odds], and a function that counts them, such as
// [ChainQuestion], [ChainOdds] and [Chain]. [Simulate] and [CrossCheck] take any question.
// All accept a context, which stops them, and [Options], whose zero value is ready to
// use. They refuse bad input with an *engine.Error.
//
// Package study works on many cards at once, and docs/library.md shows a small study.
package enumerate
