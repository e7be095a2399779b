package gacha

import (
	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
)

// What is wanted, and for how much.
var (
	rates = &game.Field{
		Name: "rates", Argument: "RATES", File: true, Spaced: true, Label: engine.Say("Rates of the items"), Start: "5x2.4%",
		Hint: engine.Say("5x2.4%% is five items at 2.4%% each. Or list them: 2%%, 1%%, 0.5%%"),
	}
	price = &game.Field{
		Name: "price", Help: engine.Say("one draw costs `MONEY`; 3000/11 is 3000 for 11 draws"),
		Label: engine.Say("Price of a draw"), Start: "300", Keyboard: "decimal",
	}
	budget = &game.Field{
		Name: "budget", Help: engine.Say("ask about finishing for this `MONEY`; needs --price"),
		Label: engine.Say("Your budget"), Blank: engine.Say("None"), Keyboard: "decimal",
	}
	within = &game.Field{
		Name: "within", Help: engine.Say("ask about finishing within these `DRAWS`"),
		Label: engine.Say("Or draws to spend"), Blank: engine.Say("None"), Keyboard: "numeric",
	}
	want = &game.Field{
		Name: "want", Help: engine.Say("collect only the items or rarities with these `NAMES`, with commas between"),
	}
	need = &game.Field{
		Name: "need", Help: engine.Say("any `K` of the items finish the set (default: all)"),
		Label: engine.Say("Items needed"), Blank: engine.Say("All"), Keyboard: "numeric",
	}
	copies = &game.Field{
		Name: "copies", Default: "1", Help: engine.Say("an item counts once it is held `C` times; 3,2 gives each item its own"),
		Label: engine.Say("Copies of each"), Keyboard: "numeric",
	}
	owned = &game.Field{
		Name: "owned", Help: engine.Say("start with these `COPIES` of each item, such as 1,0,0,0,0"),
		Label: engine.Say("Already owned"), Blank: engine.Say("Like 1,0,0,0,0"),
	}
	total = &game.Field{
		Name: "total", Help: engine.Say("scale the rates to add up to `RATE`, such as 12%%"),
		Label: engine.Say("Total rate"), Blank: engine.Say("As typed"),
	}
	names       = &game.Field{Name: "names", Help: engine.Say("call the items by these `NAMES`, with commas between")}
	percentiles = &game.Field{Name: "percentiles", Help: engine.Say("give the draws for these `CHANCES`, in percent (default: 50,90,99)")}
)

// How the game draws.
var (
	ceiling = &game.Field{
		Name: "ceiling", Help: engine.Say("every `N` draws earn a ticket for one copy of any item, whatever comes; compare --pity"),
		Label: engine.Say("Ceiling, in draws"), Blank: engine.Say("None"), Keyboard: "numeric",
	}
	pity = &game.Field{
		Name: "pity", Help: engine.Say("the top rarity is sure within `N` draws, counted anew each time it comes; compare --ceiling"),
	}
	softPity = &game.Field{
		Name: "soft-pity", Help: engine.Say("the top rarity's rate rises as in `FROM:RISE`; 74:6%% adds 6%% a draw from the 74th"),
	}
	hit = &game.Field{
		Name: "hit", Help: engine.Say("the top rarity comes at `RATE`, wanted or not (default: the sum of the rates)"),
	}
	guarantee = &game.Field{
		Name: "guarantee", Switch: true, Help: engine.Say("after a top rarity that is not wanted, the next is a wanted one"),
	}
	since = &game.Field{
		Name: "since", Help: engine.Say("start `N` draws after the last top rarity"),
	}
	guaranteed = &game.Field{
		Name: "guaranteed", Switch: true, Help: engine.Say("start with the guarantee earned"),
	}
	bundle = &game.Field{
		Name: "bundle", Help: engine.Say("draws are bought `N` at a time"),
	}
	lastSlot = &game.Field{
		Name: "last-slot", Help: engine.Say("a bundle's last draw has these `RATES`, one for each item"),
	}
	box = &game.Field{
		Name: "box", Help: engine.Say("draws empty a box of `N` prizes"),
	}
	pack = &game.Field{
		Name: "pack", Help: engine.Say("a draw is a pack of `K` different items, as with stickers"),
	}
)
