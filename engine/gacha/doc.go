// Package gacha holds the rules of gacha: each paid draw gives one item or a
// blank, and the aim is one item, or a set of them (コンプガチャ). Draws are
// independent and at fixed rates, unless the game has pity, a guarantee, a last
// slot, a box or packs.
//
// It reads rates, rate tables and money as people type them, checks a [Game], and
// plays one. Package enumerate gives the odds.
package gacha
