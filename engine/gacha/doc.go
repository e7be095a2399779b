// Package gacha holds the rules of complete gacha (コンプガチャ): each paid draw
// gives one item or a blank, independently and at fixed rates, and a prize is won
// by collecting a set.
//
// It reads rates and money as people type them, checks a [Game], and plays one.
// Package enumerate gives the odds.
package gacha
