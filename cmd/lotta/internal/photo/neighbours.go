package photo

import "slices"

// clashes counts the neighbours of a block that are in its group, against the rules.
func (b board) clashes(labels []int, cell int) (count int) {
	for _, j := range b[cell].neighbours {
		if labels[j] == labels[cell] && labels[cell] != armed {
			count++
		}
	}
	return count
}

// chances holds a weight for each group.
type chances [maxGroups]float64

func (c chances) normalised() chances {
	var sum float64
	for _, chance := range c {
		sum += chance
	}
	for group := range c {
		c[group] /= sum
	}
	return c
}

func (c chances) likeliest() int { return slices.Index(c[:], slices.Max(c[:])) }

const (
	// clashChance is the weight of two neighbours in one group. It is not 0, so that one hopeless
	// cell does not push its error across the board.
	clashChance = 0.004
	// armedWeight stands in for the rule, which armed pieces are free of. At 1 they would gain by that.
	armedWeight = 0.7
	sweeps      = 3
)

// propagate returns the chance of each group at each cell, given the evidence of every cell
// and that neighbouring blocks differ. It is loopy belief propagation.
func (b board) propagate(evidence []chances) []chances {
	beliefs := slices.Clone(evidence)
	sent := make([][4]chances, len(b)) // by each cell to each of its neighbours; zero until the first sweep
	for range sweeps {
		for i := range b {
			for n, j := range b[i].neighbours {
				back := &sent[j][slices.Index(b[j].neighbours, i)]
				message := tell(without(beliefs[i], back))
				beliefs[j] = without(beliefs[j], &sent[i][n])
				for group, weight := range message {
					beliefs[j][group] *= weight
				}
				sent[i][n] = message
			}
		}
	}
	for i := range beliefs {
		beliefs[i] = beliefs[i].normalised()
	}
	return beliefs
}

// without takes a message back out of belief.
func without(belief chances, message *chances) chances {
	for group, weight := range message {
		if weight > 0 {
			belief[group] /= weight
		}
	}
	return belief
}

// tell returns what belief about a cell says of a neighbour: a group is as likely there as it is unlikely here.
func tell(belief chances) (message chances) {
	for group, chance := range belief.normalised() {
		message[group] = 1 - (1-clashChance)*chance
	}
	message[armed] = armedWeight
	return message
}
