// Package reports turns results into pages, and writes a [Page] as text, JSON,
// CSV, Markdown or HTML, in English or Japanese. The results come from
// [github.com/lottaodds/lotta/enumerate], which is the place to start.
//
// There is one constructor for each kind of result. Users' text, such as a
// card's title, stays text in every format: it never becomes markup, a formula
// or a terminal's control sequence.
package reports
