// Package memo keeps results, checkpoints and unfinished jobs on disk, in an
// embedded Badger database.
//
// A [Store] is an [enumerate.Store]. There is nothing to close: the database is
// open only for the few milliseconds of each operation, so any number of
// goroutines and processes may share one folder, and may be killed at any time.
// A damaged store repairs itself. One that cannot be used is left as it is, and
// costs only the time that it would have saved.
package memo
