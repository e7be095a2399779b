// Package study answers the questions that take many solves or samples: dealing
// to a target, bankrolls, reviews of games played, and the benchmark.
package study
