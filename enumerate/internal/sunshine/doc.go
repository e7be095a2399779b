// Package sunshine counts the animas that Sunshine's piece collects, exactly.
//
// One game has 243,927 outcomes, so three cannot be multiplied out. But a game only
// empties squares. Count the ways in which the board holds at least some pattern of
// animas, instead of exactly that pattern, and a game just multiplies each count by
// the ways to miss the pattern's squares. Sums over supersets lead from one kind of
// count to the other.
//
//  1. The first game and the first refill are listed, and summed over supersets.
//  2. The second game is that multiplication, for each square on which it ends.
//  3. Of the second refill and the last game, all that matters is how many squares are
//     occupied, and how many of each kind the piece misses. That follows from
//     binomial moments, which are sums over supersets again.
//
// A shorter Wonder Chance begins with games in which no ball is drawn.
package sunshine
