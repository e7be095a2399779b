package gacha

import (
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
)

// What is wanted, and for how much.
var (
	rates = &game.Field{
		Name: "rates", Argument: "RATES", File: true, Spaced: true, Lines: true, Label: engine.Say("Rates of the items you want"), Start: "5x2.4%",
		Hint: engine.Say("0.7%% is one item; 5x2.4%% is five at 2.4%% each. Or paste the game's rate table."),
	}
	price = &game.Field{
		Name: "price", Help: engine.Say("one draw costs `MONEY`; 3000/11 is 3000 for 11 draws"),
		Label: engine.Say("Price of a draw"), Start: "300", Blank: engine.Say("3000/11 for 11 draws"),
	}
	budget = &game.Field{
		Name: "budget", Help: engine.Say("ask about finishing for this `MONEY`; needs --price"),
		Label: engine.Say("Your budget"), Blank: engine.Say("Like %d", 30000), Keyboard: "decimal",
	}
	within = &game.Field{
		Name: "within", Help: engine.Say("ask about finishing within these `DRAWS`"),
		Label: engine.Say("Draws to spend"), Blank: engine.Say("Like %d", 200), Keyboard: "numeric",
	}
	want = &game.Field{
		Name: "want", AddsUp: true, Help: engine.Say("collect only the items or rarities with these `NAMES`, with commas between"),
		Label: engine.Say("Names wanted from the table"),
	}
	need = &game.Field{
		Name: "need", Help: engine.Say("any `K` of the items finish the set (default: all)"),
		Label: engine.Say("Items needed"), Blank: engine.Say("All"), Keyboard: "numeric",
	}
	copies = &game.Field{
		Name: "copies", Default: "1", Help: engine.Say("an item counts once it is held `C` times; 3,2 gives each item its own"),
		Label: engine.Say("Copies of each"),
	}
	owned = &game.Field{
		Name: "owned", Help: engine.Say("start with these `COPIES` of each item, such as 1,0,0,0,0"),
		Label: engine.Say("Already owned"), Blank: engine.Say("Like 1,0,0,0,0"),
	}
	total = &game.Field{
		Name: "total", Help: engine.Say("scale the rates to add up to `RATE`, such as 12%%"),
		Label: engine.Say("Total rate"), Blank: engine.Say("As typed"),
	}
	unit = &game.Field{
		Name: "unit", Default: "auto", Choices: []string{"auto", "percent", "share", "one-in", "count"},
		Help: engine.Say("a bare number is in this `UNIT`: percent (0.75%%), share (75%%), one-in (1/20) or count (prizes in the box)"),
	}
	names       = &game.Field{Name: "names", Help: engine.Say("call the items by these `NAMES`, with commas between"), Label: engine.Say("Names")}
	percentiles = &game.Field{
		Name: "percentiles", Help: engine.Say("give the draws for these `CHANCES`, in percent (default: 50,90,99)"),
		Label: engine.Say("Chances to list"), Blank: engine.Say("%s", "50,90,99"),
	}
)

// How the game draws.
var (
	ceiling = &game.Field{
		Name: "ceiling", Help: engine.Say("every `N` draws earn a ticket for one copy of any item, whatever comes; compare --pity"),
		Label: engine.Say("Ceiling"), Blank: engine.Say("Like %d", 200), Keyboard: "numeric",
		Hint: engine.Say("So many draws buy an item of your choice, whatever comes."),
	}
	pity = &game.Field{
		Name: "pity", Help: engine.Say("the top rarity is sure within `N` draws, counted anew each time it comes; compare --ceiling"),
		Label: engine.Say("Pity"), Blank: engine.Say("Like %d", 90), Keyboard: "numeric",
		Hint: engine.Say("The top rarity is sure by this draw. The count restarts whenever it comes."),
	}
	softPity = &game.Field{
		Name: "soft-pity", AddsUp: true, Help: engine.Say("the top rarity's rate rises as in `FROM:RISE`; 74:6%% adds 6%% a draw from the 74th, and 66:4%%,71:8%% has two stages"),
		Label: engine.Say("Soft pity"), Hint: engine.Say("74:6%% adds 6%% a draw from the 74th. In stages: 66:4%%,71:8%%"),
	}
	hit = &game.Field{
		Name: "hit", Help: engine.Say("the top rarity comes at `RATE`, wanted or not (default: the sum of the rates)"),
		Label: engine.Say("Top rarity's rate"), Blank: engine.Say("Only what I want"), Hint: engine.Say("If others are of that rarity too, give the rate of them all."),
	}
	guarantee = &game.Field{
		Name: "guarantee", Switch: true, Help: engine.Say("after a top rarity that is not wanted, the next is a wanted one"),
		Label: engine.Say("Guarantee"), Hint: engine.Say("After a miss, the next is a wanted one"),
	}
	since = &game.Field{
		Name: "since", Help: engine.Say("start `N` draws after the last top rarity"),
		Label: engine.Say("Count now"), Blank: engine.Say("%d", 0), Keyboard: "numeric",
	}
	guaranteed = &game.Field{
		Name: "guaranteed", Switch: true, Help: engine.Say("start with the guarantee earned"),
		Label: engine.Say("My last was a miss"),
	}
	sureBy = &game.Field{
		Name: "sure-by", Help: engine.Say("draw `N` is a wanted item, once, for a player who has none by then"),
		Label: engine.Say("Sure once"), Blank: engine.Say("Like %d", 120), Keyboard: "numeric", Hint: engine.Say("That draw is a wanted item, if none has come. Count from now."),
	}
	bundle = &game.Field{
		Name: "bundle", Help: engine.Say("draws are bought `N` at a time"),
		Label: engine.Say("Draws in a bundle"), Blank: engine.Say("Like %d", 10), Keyboard: "numeric",
		Hint: engine.Say("Write its price like 3000/10"),
	}
	lastSlot = &game.Field{
		Name: "last-slot", Help: engine.Say("a bundle's last draw has these `RATES`, one for each item"),
		Label: engine.Say("Rates in its last slot"), Blank: engine.Say("The same"),
	}
	box = &game.Field{
		Name: "box", Help: engine.Say("draws empty a box of `N` prizes"),
		Label: engine.Say("Prizes left in the box"), Blank: engine.Say("Like %d", 100), Keyboard: "numeric",
		Hint: engine.Say("For 3 wanted out of 100, the rate is 3/100"),
	}
	pack = &game.Field{
		Name: "pack", Help: engine.Say("a draw is a pack of `K` different items, as with stickers"),
		Label: engine.Say("Items in a pack"), Blank: engine.Say("Like %d", 5), Keyboard: "numeric",
		Hint: engine.Say("For an album of 50, the rates are 50x1/50"),
	}
)
