// Package walk counts every ordered draw of a Meteor Bomber position.
//
// It goes a batch at a time, and keeps each layer of states with the equal ones
// merged, for as long as layers fit in memory and merging pays. The last layer
// kept is split by hash into units, and each unit is played to the end depth
// first. Merging is never needed for the count to be right, as ways simply add.
//
// No layer is worth saving: a state is built several times faster than a store
// can read it back. A [Checkpoint] holds only the units done and their tally.
package walk
