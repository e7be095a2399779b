// Package enumerate counts: it gives the exact odds of each game, samples them
// by Monte Carlo, and checks the one against the other.
//
// # Where to start
//
// Read a layout with its game's package under engine, ask for its odds here, and
// print a [Figure], or hand the odds to package reports for a whole page:
//
//	card, err := meteor.Example("standard") // or meteor.Parse, for a file
//	game, err := meteor.NewGame(card, nil)
//	odds, err := enumerate.Meteor(ctx, game, enumerate.Options{})
//	fmt.Println(odds.PayoutRate, odds.AtLeastTimes(3))
//	err = sheets.Odds(odds, sheets.View{}).Write(os.Stdout, reports.Style{})
//
// Each game has three functions, such as [Meteor], [SimulateMeteor] and
// [CheckMeteor]. All accept a context, which stops them, and [Options], whose
// zero value is ready to use. They refuse bad input with an *engine.Error.
package enumerate
