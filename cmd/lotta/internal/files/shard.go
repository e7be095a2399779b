package files

import (
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
)

const maxShards = 1_000_000

// A Shard is one of some runs of neighbouring rows. The zero Shard is all the rows.
type Shard struct{ index, others int }

// ParseShard reads I/N, where I counts from 1.
func ParseShard(text string) (Shard, error) {
	before, after, _ := strings.Cut(input.Fold(text), "/")
	if count, err := input.ParseWhole(after, 1, maxShards); err == nil {
		if number, err := input.ParseWhole(before, 1, count); err == nil {
			return Shard{number - 1, count - 1}, nil
		}
	}
	return Shard{}, engine.Errorf("this is not a shard").
		At(input.All(text)).WithHint("write I/N, with I from 1 to N and N at most %d, such as 2/8", maxShards)
}

// of returns the index of the shard's first row among total, and of the one after its last. It refuses too many.
func (s Shard) of(total int) (from, to int, err error) {
	from, to = s.index*total/(s.others+1), (s.index+1)*total/(s.others+1)
	if to-from > maxRows {
		err = engine.Errorf("there are %d cards, and one command takes at most %d", to-from, maxRows).
			WithHint("give fewer, or split a sweep with --shard")
	}
	return from, to, err
}
