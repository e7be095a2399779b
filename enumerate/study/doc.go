// Package study answers the questions that take many solves or samples: sweeps
// of cards, dealing to a target, bankrolls, and the reference tables.
package study
