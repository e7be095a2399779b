// Package walk counts every ordered draw of a Meteor Bomber position.
//
// The first batches are played a layer at a time, with all equal states merged,
// for as long as a layer is small. The last such layer is shared among [Units],
// and each unit is played to the end depth first, merging only what meets in a
// processor's cache. No merge is needed for the count to be right, as ways simply add.
//
// A layer takes a fraction of a second to build, and so is not worth saving. A
// [Checkpoint] holds only the units that are done, and their tally.
package walk
