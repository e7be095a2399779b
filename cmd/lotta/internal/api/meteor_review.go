package api

import (
	"context"
	"strconv"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/figure"
	"github.com/lottaodds/lotta/enumerate/study"
	meteorsheets "github.com/lottaodds/lotta/reports/meteor"
)

const (
	maxLogged = 1000    // games in a day
	dayTrials = 200_000 // are shared among a day's cards; a phone plays them in a second or two
)

type dayQuestion struct {
	Games []logged `json:"games"`
	Date  string   `json:"date"` // in the reader's words
}

// A day is the games of a question, and the odds that are known of those without a fault.
type day struct {
	rows []logRow
	odds []*enumerate.MeteorOdds
}

func (q dayQuestion) day(x *exchange) (*day, error) {
	if len(q.Games) > maxLogged {
		return nil, engine.Errorf("a day holds at most %d games", maxLogged)
	}
	d, games := &day{rows: make([]logRow, len(q.Games))}, make([]meteor.Game, len(q.Games))
	for i, l := range q.Games {
		d.rows[i] = l.row(x)
		games[i] = d.rows[i].game
	}
	for i, refusal := range meteor.CheckBets(games) {
		if refusal != nil {
			d.rows[i].refuse(x, noBet())
		}
	}
	return d, nil
}

// trials returns the games to play on each card of the day, for an estimate.
func (d *day) trials() int64 {
	return min(int64(max(dayTrials/1000/len(d.rows), 1)*1000), meteorSampling.Trials)
}

// estimate finds the exact odds of the cards that are stored, and samples the others.
func (s *Service) estimate(ctx context.Context, d *day) error {
	if err := s.previews.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.previews.Release(1)
	options := s.options
	options.Threads = 1
	for i, row := range d.rows {
		if row.Fault != "" {
			continue
		}
		var odds enumerate.Odds
		var err error
		if position, _ := row.game.Position(); s.stored(ctx, position.Key()) {
			odds, err = enumerate.Meteor(ctx, row.game, options)
		} else { // a seed for each, so that their errors are independent
			odds, err = enumerate.Simulate(ctx, enumerate.MeteorQuestion{Game: row.game}, enumerate.Sampling{Trials: d.trials(), Seed: uint64(i + 1)}, options)
		}
		if err != nil {
			return err
		}
		d.odds = append(d.odds, odds.(*enumerate.MeteorOdds))
	}
	return nil
}

type daySummary struct {
	Bet  int64            `json:"bet"`
	Win  int64            `json:"win"`
	Rate enumerate.Figure `json:"rate"` // the cards'
	Paid enumerate.Figure `json:"paid"`
}

// summarize answers a day with the figures by which days are compared. It counts no card.
func (s *Service) summarize(ctx context.Context, x *exchange, q dayQuestion) error {
	d, err := q.day(x)
	if err != nil {
		return err
	}
	if err := s.estimate(ctx, d); err != nil || len(d.odds) == 0 {
		return err
	}
	summary := daySummary{Rate: study.MeanRate(d.odds)}
	for _, row := range d.rows {
		if row.Fault == "" {
			summary.Bet, summary.Win = summary.Bet+row.Bet, summary.Win+row.Win
		}
	}
	summary.Paid = figure.Ratio(uint64(summary.Win), uint64(max(summary.Bet, 1)))
	return x.send(summary)
}

// A dayLine opens the answer to a day, before the news of its review.
type dayLine struct {
	File string   `json:"file"` // the games as one file of cards
	Rows []logRow `json:"rows"`
}

// review answers a day with its rows and a report from estimates. It then counts card after card, and reports again after each.
func (s *Service) review(ctx context.Context, x *exchange, q dayQuestion) error {
	d, err := q.day(x)
	if err != nil {
		return err
	}
	var files []string
	for _, row := range d.rows {
		files = append(files, row.file)
	}
	if err := x.send(dayLine{strings.Join(files, "\n"), d.rows}); err != nil {
		return err
	}
	if err := s.estimate(ctx, d); err != nil {
		return err
	}
	line, err := d.report(ctx, x, q.Date, s.options)
	if err != nil {
		return err
	}
	if err := x.send(line); err != nil {
		return err
	}
	for i := range d.odds {
		if d.odds[i].Sampling.Trials == 0 {
			continue
		}
		if err := s.counts.Acquire(ctx, 1); err != nil {
			return err
		}
		if err := s.count(ctx, x, func(ctx context.Context, options enumerate.Options) (_ oddsLine, err error) {
			if d.odds[i], err = enumerate.Meteor(ctx, d.odds[i].Game, options); err != nil {
				return oddsLine{}, err
			}
			return d.report(ctx, x, q.Date, s.options)
		}); err != nil {
			return err
		}
	}
	return nil
}

// report reviews the day by the odds that it has so far.
func (d *day) report(ctx context.Context, x *exchange, date string, options enumerate.Options) (oddsLine, error) {
	visit, err := study.ReviewOdds(ctx, d.odds, func() enumerate.Sampling { return enumerate.Sampling{Trials: d.trials(), Seed: 1} }, options)
	if err != nil {
		return oddsLine{}, err
	}
	line, odds := oddsLine{Stage: "exact", Rates: make([]*enumerate.Figure, len(d.rows))}, d.odds
	if _, _, sampled := visit.PayoutRate.Interval(); sampled {
		line.Stage = "estimate"
	}
	named := make([]meteorsheets.Row, len(d.rows))
	for i, row := range d.rows {
		if named[i].File = strconv.Itoa(i + 1); row.Card != nil && row.Card.Title != "" {
			named[i].File = x.say("%d. %s", i+1, row.Card.Title)
		}
		if row.Fault != "" {
			named[i].Err = engine.Errorf("%s", row.Fault)
		} else {
			line.Rates[i], odds = &odds[0].PayoutRate, odds[1:]
		}
	}
	page := meteorsheets.Review(visit, named, meteorsheets.View{})
	page.Title = engine.Say("Meteor Bomber: %s", date)
	line.report = x.render(page)
	return line, nil
}
