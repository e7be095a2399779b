// Package photo proposes the colours of a Meteor Bomber or Chain Bomber board from a picture of it.
//
// Machines, cameras and rooms differ too much for fixed colours, so the board's own are learnt.
// Its cells are clustered, and a model of the groups and of the light on each cell is refined by
// expectation-maximisation. That is done for three, four and five colours, and the model that
// best explains the picture wins. Only then do its groups get names.
package photo

import (
	"cmp"
	"slices"

	"github.com/lottaodds/lotta/engine/meteor"
)

// A Sample is the dominant colour of a cell in a picture: red, green and blue in sRGB.
type Sample [3]uint8

// A Proposal is what a cell seems to hold.
type Proposal struct {
	Colour meteor.Colour // a block's, or meteor.Armed; never meteor.Empty
	Unsure bool          // the user should check it
}

const (
	minColours = 3
	maxColours = 5

	// Groups of blocks are numbered from 1. Group 0 is the armed pieces, and may be empty.
	armed     = 0
	maxGroups = maxColours + 1
)

// The grounds for marking a cell as unsure, besides a neighbour of its colour.
const (
	sureChance = 0.93 // its group is less likely than this
	sureMisfit = 50   // it is further than this from its group
	rivalCost  = 8    // a model that costs at most this much more than the best reads it otherwise
)

// Read proposes a colour for each of samples, which are nine rows of at most seven cells, from the
// top left. It accepts any colours, and always reads the same ones alike.
// Two neighbours may be given one colour, but then both are unsure.
func Read(samples []Sample) []Proposal {
	b, seen := newBoard(len(samples)/meteor.Rows), make([]rgb, len(samples))
	for i, sample := range samples {
		seen[i] = linear(sample)
	}
	models := b.search(seen, seen, nil)
	models = b.search(seen, models[0].evenlyLit(), models) // glare misleads the clustering less the second time

	proposals := models[0].propose()
	for _, rival := range models[1:] {
		if rival.cost > models[0].cost+rivalCost {
			break
		}
		for i, other := range rival.propose() {
			proposals[i].Unsure = proposals[i].Unsure || other.Colour != proposals[i].Colour
		}
	}
	return proposals
}

// search adds to models one of seen for each clustering of guide, and sorts them with the best first.
func (b board) search(seen, guide []rgb, models []*model) []*model {
	for _, start := range b.clusterings(guide) {
		models = append(models, b.fit(seen, start))
	}
	slices.SortStableFunc(models, func(m, n *model) int { return cmp.Compare(m.cost, n.cost) })
	return models
}

func (m *model) propose() []Proposal {
	proposals := make([]Proposal, len(m.board))
	names := nameGroups(m.centres[:m.groups], m.labels)
	for i, group := range m.labels {
		unsure := m.beliefs[i][group] < sureChance || m.misfits[i][group] > sureMisfit || m.clashes(m.labels, i) > 0
		proposals[i] = Proposal{names[group], unsure}
	}
	return proposals
}
