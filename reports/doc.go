// Package reports writes a [Page] as text, JSON, CSV, Markdown, HTML or
// SVG, in English or Japanese. The results come from
// [github.com/lottaodds/lotta/enumerate], which is the place to start.
//
// The folder of each game makes the pages of its results.
// Users' text, such as a
// card's title, stays text in every format: it never becomes markup, a formula
// or a terminal's control sequence.
package reports
