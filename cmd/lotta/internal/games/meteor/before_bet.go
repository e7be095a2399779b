package meteor

import (
	"cmp"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate"
)

var beforeBet = &game.Field{Name: "before-bet", Switch: true, Help: engine.Say("take only the card's colours, numbers and chests, and deal its kinds and armed numbers")}

func readBeforeBet(r *game.Request) enumerate.BeforeBetQuestion {
	for _, f := range []*game.Field{drawn, kinds, colours, bias} {
		r.Exclude(beforeBet, f)
	}
	refuse := func(string) (meteor.Card, error) {
		return meteor.Card{}, engine.Errorf("%s needs a card file without armed pieces", engine.Field(beforeBet.Name)).
			WithHint("lotta deal --armed 0 prints one to start from")
	}
	if input.Fold(r.Text(card)) == "random" {
		game.Read(r, card, refuse)
	}
	visible := game.ReadCard(r, card, refuse, func(file game.File) (meteor.Card, []engine.Message, error) {
		visible, warnings, err := meteor.ParseBeforeBet(file.Data)
		visible.Title = cmp.Or(visible.Title, file.Title)
		return visible, warnings, err
	})
	deal := readDeal(r)
	deal.Chests = meteor.Chests{} // the card has them
	return enumerate.BeforeBetQuestion{Game: start(r, visible), Deal: deal}
}
