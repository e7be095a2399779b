package reports

import (
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	sheets "github.com/lottaodds/lotta/reports/internal/sheet/meteor"
)

func init() { register(sheets.Sheets) }

// MeteorView says how much a page of Meteor Bomber odds shows.
type MeteorView struct {
	Detail bool  // add the full odds sheet, which JSON always has
	Bet    int64 // if above 0, show wins in medals too
}

// Meteor returns the page of a Meteor Bomber game's exact odds.
func Meteor(odds *enumerate.MeteorOdds, view MeteorView) Page {
	return Page{sheets.Odds(odds, sheets.View(view))}
}

// MeteorReadings is [Meteor], with the game's payout rate under each reading of the rules.
func MeteorReadings(odds *enumerate.MeteorOdds, view MeteorView, rates []study.ReadingRate) Page {
	return Page{sheets.WithReadings(odds, sheets.View(view), rates)}
}

// MeteorSample returns the page of a Meteor Bomber game's sampled odds.
func MeteorSample(sample *enumerate.MeteorSample) Page { return Page{sheets.Sample(sample)} }

// DealSample returns the page of the sampled odds of fresh deals, overall and by chest pattern.
func DealSample(sample *enumerate.DealSample) Page { return Page{sheets.DealSample(sample)} }

// MeteorPlay returns the page of one Meteor Bomber game, as far as its last complete batch.
func MeteorPlay(game meteor.Game) Page { return Page{sheets.Play(game)} }

// Bankroll returns the page of a bankroll: one run game by game, or the spread of many.
func Bankroll(r *study.BankrollResult) Page { return Page{sheets.Bankroll(r)} }

// Dealt returns the page of a dealing's cards. If they were saved, files holds
// the name of each, and the page lists those in place of the cards.
func Dealt(dealing study.Dealing, cards []study.DealtCard, files []string) Page {
	return Page{sheets.Dealt(dealing, cards, files)}
}

// A SweepRow is one card of a sweep: its odds, or why it has none.
type SweepRow struct {
	File string
	Odds *enumerate.MeteorOdds
	Err  error
}

// Sweep returns the page of many Meteor Bomber cards, one row each. Its table
// has the same columns whatever the cards, so that the tables of shards can be joined.
func Sweep(rows []SweepRow) Page { return Page{sheets.Sweep(meteorRows(rows))} }

func meteorRows(rows []SweepRow) []sheets.SweepRow {
	own := make([]sheets.SweepRow, len(rows))
	for i, row := range rows {
		own[i] = sheets.SweepRow(row)
	}
	return own
}

// A ReviewRow names one record of a visit, and says why if it could not be reviewed.
type ReviewRow struct {
	File string
	Err  error
}

// Review returns the page of a visit, whose games are those of the rows without an error.
func Review(visit *study.Visit, rows []ReviewRow) Page {
	own := make([]sheets.ReviewRow, len(rows))
	for i, row := range rows {
		own[i] = sheets.ReviewRow(row)
	}
	return Page{sheets.Review(visit, own)}
}
