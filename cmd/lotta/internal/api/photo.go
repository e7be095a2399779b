package api

import (
	"context"

	"github.com/lottaodds/lotta/cmd/lotta/internal/photo"
)

// A photoQuestion is all that leaves the page of a picture: one colour for each cell.
type photoQuestion struct {
	Samples []photo.Sample `json:"samples"`
}

type photoLine struct {
	Cells cells `json:"cells"`
}

func readPhoto(_ context.Context, x *exchange, q photoQuestion) error {
	if shapeWith(len(q.Samples)) == nil {
		return badRequest()
	}
	line := photoLine{make(cells, len(q.Samples))}
	for i, proposal := range photo.Read(q.Samples) {
		line.Cells[i] = cell{Colour: proposal.Colour, Unsure: proposal.Unsure}
	}
	return x.send(line)
}
