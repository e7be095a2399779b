package api

import (
	"cmp"
	"context"
	"strings"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
	"github.com/lottaodds/lotta/enumerate/study"
	meteorsheets "github.com/lottaodds/lotta/reports/meteor"
)

// maxLogged is the most games in a log.
const maxLogged = 1000

// A logged game is a card file with its balls, and its bet and win as they were typed.
type logged struct {
	Record string `json:"record"`
	Title  string `json:"title"`
	Bet    string `json:"bet"`
	Won    string `json:"won"`
}

// A logLine opens the answer to a log, before the news of its review.
type logLine struct {
	File   string     `json:"file"` // the games as one file of cards, without the fields at fault
	Faults []logFault `json:"faults"`
}

type logFault struct {
	Game  int    `json:"game"`            // from 0
	Field string `json:"field,omitempty"` // bet or won
	Text  string `json:"text"`
}

// game starts the logged game, and returns its card file. A refusal names the field at fault, which the file then lacks.
func (l logged) game() (game meteor.Game, file, field string, err error) {
	card, _, err := meteor.Parse([]byte(strings.ReplaceAll(l.Record, "\ufffd", "?"))) // a stored title may be garbled
	if err != nil {
		return game, l.Record, "", err
	}
	if err := card.Set("bet", l.Bet); err != nil {
		return game, card.String(), "bet", err
	}
	if err := card.Set("won", l.Won); err != nil {
		return game, card.String(), "won", err
	}
	started, err := meteor.NewGame(card, nil)
	if err == nil {
		if _, err = started.Played(); err == nil {
			game = started
		}
	}
	return game, card.String(), "won", err
}

// review answers a log with its file, and then counts the cards that need it and sends the report.
func (s *Service) review(ctx context.Context, x *exchange, log []logged) error {
	if len(log) > maxLogged {
		return engine.Errorf("a log holds at most %d games", maxLogged)
	}
	games, files, fields := make([]meteor.Game, len(log)), make([]string, len(log)), make([]string, len(log))
	line, rows := logLine{Faults: []logFault{}}, make([]meteorsheets.ReviewRow, len(log))
	for i, l := range log {
		rows[i].File = x.say("%d. %s", i+1, cmp.Or(l.Title, x.say("Untitled")))
		games[i], files[i], fields[i], rows[i].Err = l.game()
	}
	var usable []meteor.Game
	for i, noBet := range meteor.CheckBets(games) {
		if noBet != nil {
			rows[i].Err, fields[i] = noBet, "bet"
		}
		if err := rows[i].Err; err != nil {
			line.Faults = append(line.Faults, logFault{i, fields[i], x.say("%s", err)})
		} else {
			usable = append(usable, games[i])
		}
	}
	line.File = strings.Join(files, "\n")
	if err := x.send(line); err != nil {
		return err
	}
	if err := s.counts.Acquire(ctx, 1); err != nil {
		return err
	}
	return s.count(ctx, x, func(ctx context.Context, options enumerate.Options) (oddsLine, error) {
		// A phone replays this many cards in a few seconds.
		sampling := func() enumerate.Sampling {
			return enumerate.Sampling{Trials: int64(max(300/len(usable), 1) * 1000), Seed: 1}
		}
		visit, err := study.Review(ctx, usable, sampling, options)
		if err != nil {
			return oddsLine{}, err
		}
		return oddsLine{Stage: "exact", report: x.render(meteorsheets.Review(visit, rows, meteorsheets.View{}))}, nil
	})
}
