package meteor

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lottaodds/lotta/engine"
)

// untitled returns the standard card's grid and chests, which take ten lines.
func untitled(t *testing.T) string {
	t.Helper()
	card, err := Example("standard")
	if err != nil {
		t.Fatal(err)
	}
	card.Title = ""
	return card.String()
}

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	const clean = "balls: 24 10 1 3 4 7 9 15\nbet: 1000\nwon: 2.2\n"
	grid := untitled(t)
	for _, record := range []string{
		clean,
		"Balls,24,10,1,3,4,7,9,15\nBET,1000,,,\nWon,2.2,,,\n",
		"入賞順 24 10 1 3 4 7 9 15\nBET,1000,medals\nWIN,2200,medals\n",
		"bet 1,000\nwon 2.2x\nballs 24→10→1→3→4→7→9→15 # filmed\n",
		"出目：２４、１０、１、３、４、７、９、１５\nベット：1000枚\n獲得：２．２倍\n",
		"WIN = 2,200枚\nbet = 1k\nballs = 24,10,1 / 3,4 / 7 / 9 / 15\n",
		"balls: 24-10-1 / 3-4 / 7-9-15\nbet: 1000\nwon: 2.2\n",
		"出目：２４ー１０ー１ー３－４－７－９－１５\nbet: 1000\nwon: 2.2\n",
		"balls\t24\t10\t1\t3\t4\t7\t9\t15\nbet\t1000 medals\nwon\t2,2\n",
	} {
		for _, file := range []string{grid + record, record + grid} {
			if card, warnings, err := Parse([]byte(file)); err != nil || len(warnings) > 0 || card.String() != grid+clean {
				t.Errorf("%q: got %q, %v, %v", record, card.Title+card.Record.lines(), warnings, err)
			}
		}
	}
}

func TestTitlesThatResembleARecordStayTitles(t *testing.T) {
	for _, title := range []string{"Bet 100", "Best", "Best card", "Won 3 games", "Win", "Balls 8", "Draw 12", "bet,100", "Bet on this one", "獲得 2"} {
		if card, _, err := Parse([]byte(title + "\n" + untitled(t))); err != nil || card.Title == "" || card.Record.lines() != "" {
			t.Errorf("%q: got the title %q, %v", title, card.Title, err)
		}
	}
}

func TestBadRecordsNameTheirLine(t *testing.T) {
	for record, want := range map[string]string{
		"balls: 24 10 1 3 4 7 9 24":    "ball 24 is drawn twice",
		"balls: 24 10 1 3 4 7 9 26":    "26 is out of range",
		"balls: 24 10 1 3 4 7 9":       "there are 7 balls",
		"balls: 24 10 1 3 4 7 9 15 16": "there are 9 balls",
		"bet: 0":                       "not a bet",
		"bet: 1.000":                   "not a bet",
		"bet: 100 200":                 "one value",
		"won: lots":                    "not a number",
		"won: 220枚":                    "needs a bet",
		"won: 220\nbet: 100\nballs: 24 10 1 3 4 7 9 15": "write 220x for a multiple, or 220 medals",
		"won: 240\nbet: 100\nballs: 24 10 1 3 4 7 9 15": "write 240x for a multiple, or 240 medals",
		"won: 73\nbet: 33\nballs: 24 10 1 3 4 7 9 15":   "or 73 medals",
		"won: 220\nballs: 24 10 1 3 4 7 9 15":           "or 220 medals",
		"won: 2,000,000x":                               "no card pays",
	} {
		card, _, err := Parse([]byte(untitled(t) + record))
		if err == nil {
			game, _ := NewGame(card, nil)
			_, err = game.Played()
		}
		if refusal, ok := errors.AsType[*engine.Error](err); !ok || refusal.Place.Line != 11 || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q at line 11", record, err, want)
		}
	}
}

func TestAWholeWinIsAMultipleWhereItCannotBeMedals(t *testing.T) {
	t.Parallel()
	for record, want := range map[string]Multiple{
		"bet: 100\nwon: 5": 5 * Bet, "bet: 1\nwon: 60": 60 * Bet, "won: 4": 4 * Bet,
		"bet: 100\nwon: 240x": 240 * Bet, "bet: 100\nwon: ×240": 240 * Bet, "bet: 10\nwon: 40枚": 4 * Bet,
	} {
		card, _, _ := Parse([]byte(untitled(t) + "balls: 24 10 1 3 4 7 9 15\n" + record))
		card, _, _ = Parse([]byte(card.String())) // the unit outlives a log's export
		game, _ := NewGame(card, nil)
		if _, err := game.Played(); err != nil || *card.Record.Won() != want {
			t.Errorf("%q: got %v, %v", record, card.Record.lines(), err)
		}
	}
}

func TestACardBeforeTheBetNeedsNoKinds(t *testing.T) {
	if _, _, err := ParseBeforeBet([]byte(untitled(t))); err == nil || !strings.Contains(err.Error(), "line 4: cell 2: no piece is armed") {
		t.Errorf("with armed pieces: %v", err)
	}
	deal := StandardDeal()
	deal.Armed.SetInt64(0)
	deal.Mix = [3]int{1, 0, 0}
	dealer, _ := NewDealer(deal)
	want := dealer.Card(rand.New(rand.NewPCG(1, 1)))
	if got, _, err := ParseBeforeBet([]byte(strings.ReplaceAll(want.String(), "*", ""))); err != nil || got.Grid != want.Grid {
		t.Errorf("got %v, %v", got, err)
	}
}
