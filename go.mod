module github.com/lottaodds/lotta

go 1.26.0

require golang.org/x/sync v0.25.0

require (
	github.com/rivo/uniseg v0.4.7
	golang.org/x/text v0.44.0
)
