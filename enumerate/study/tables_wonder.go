package study

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/engine/stardust"
	"github.com/lottaodds/lotta/enumerate"
)

// A WonderChance is a Moonlight layout that machines have shown, or a Stardust card.
type WonderChance struct {
	Layout moonlight.Layout // 0 for Stardust
	Card   stardust.Card    // zero for Moonlight

	Clear, Win enumerate.Figure // in one game, and within three
	// The same as published, in thousandths. 0 means that none was.
	PublishedClear, PublishedWin int
}

// rankWonderChances has its published figures from TEA437354's article on Qiita
// (Moonlight) and from medalgamefan.com (Stardust).
func rankWonderChances(all *enumerate.MoonlightTable) ([]WonderChance, error) {
	var ranking []WonderChance
	for _, known := range []struct {
		arrows     string
		clear, win int
	}{
		{"1-10,13", 33, 97}, {"1-10,13-15", 43, 123}, {"1,2,5-12,15,16", 52, 148}, {"1-10,12", 54, 153},
		{"2-5,7-10,12-15", 69, 194}, {"2-6,11-15", 75, 209}, {"1-16", 139, 362},
	} {
		layout, err := moonlight.ParseLayout(known.arrows)
		if err != nil {
			return nil, err
		}
		ranking = append(ranking, WonderChance{
			Layout: layout, Clear: all.Clear(layout), Win: all.Win(layout), PublishedClear: known.clear, PublishedWin: known.win,
		})
	}
	for _, known := range []struct{ open, double, win int }{
		{1, 1, 907}, {1, 0, 685}, {2, 0, 0}, {3, 0, 0}, {4, 0, 205}, {5, 0, 133}, {6, 0, 85},
	} {
		odds, err := enumerate.Stardust(context.Background(), stardust.Card{Open: known.open, Double: known.double, Games: engine.Games}, enumerate.Options{})
		if err != nil {
			return nil, err
		}
		ranking = append(ranking, WonderChance{Card: odds.Card, Clear: odds.WinBy[0], Win: odds.Win, PublishedWin: known.win})
	}
	slices.SortStableFunc(ranking, func(a, b WonderChance) int { return b.Win.Fraction().Cmp(a.Win.Fraction()) })
	return ranking, nil
}

// LayoutTables sum up all the Moonlight layouts.
type LayoutTables struct {
	All    *enumerate.MoonlightTable
	Sizes  []Extremes           // for 0 to 16 arrows
	Arrows []ArrowValue         // for arrows 1 to 16
	Bombs  []enumerate.BombOdds // with every arrow present
}

// Extremes are the best and worst layouts of some number of arrows.
type Extremes struct{ Best, Worst Tie }

// A Tie is the first, by its bits, of some layouts with the same odds.
type Tie struct {
	Layout  moonlight.Layout
	Layouts int
}

// An ArrowValue is what an arrow adds to the chance of clearing one game.
type ArrowValue struct {
	Mean *big.Rat // over all the layouts that lack it
	Last *big.Rat // to the layout that lacks no other
}

func layoutTables(all *enumerate.MoonlightTable) (LayoutTables, error) {
	full, err := enumerate.Moonlight(context.Background(), moonlight.All, moonlight.Standard(), enumerate.Options{})
	if err != nil {
		return LayoutTables{}, err
	}
	t := LayoutTables{All: all, Sizes: make([]Extremes, moonlight.Arrows+1), Bombs: full.Bombs}
	for layout := range everyLayout {
		size := &t.Sizes[layout.Count()]
		size.Best.meet(layout, t.compare(layout, size.Best.Layout))
		size.Worst.meet(layout, t.compare(size.Worst.Layout, layout))
	}
	for i, worth := range full.Arrows {
		var gain, games int64
		for layout := range everyLayout {
			if !layout.Has(i + 1) {
				with, each := all.Count(layout.With(i + 1))
				without, _ := all.Count(layout)
				gain, games = gain+int64(with)-int64(without), games+int64(each)
			}
		}
		t.Arrows = append(t.Arrows, ArrowValue{big.NewRat(gain, games), worth.Clear.Fraction()})
	}
	return t, nil
}

// meet takes in a layout that beats the tie (above 0), joins it (0) or loses to it.
func (t *Tie) meet(layout moonlight.Layout, beats int) {
	switch {
	case t.Layouts == 0 || beats > 0:
		*t = Tie{layout, 1}
	case beats == 0:
		t.Layouts++
	}
}

func (t LayoutTables) compare(a, b moonlight.Layout) int {
	clearsA, _ := t.All.Count(a)
	clearsB, _ := t.All.Count(b)
	return cmp.Compare(clearsA, clearsB)
}

func everyLayout(yield func(moonlight.Layout) bool) {
	for bits := range int(moonlight.All) + 1 {
		if !yield(moonlight.Layout(bits)) {
			return
		}
	}
}
