package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
)

const (
	maxCards     = 10_000  // of one command, or of one shard
	maxCardsFile = 8 << 20 // bytes; maxCards dealt cards fit even in UTF-16
)

// A namedCard is one of many cards, or why it cannot be used.
type namedCard struct {
	name string // its file, and #N if it is the Nth of several there
	card meteor.Card
	err  error
}

// loadCards reads a shard of the cards that args name. Its error is for what is not one card's fault.
func (a *app) loadCards(ctx context.Context, args []string, s shard) ([]namedCard, error) {
	files := expand(args)
	if from, to := s.of(len(files)); to-from > maxCards {
		return nil, tooManyCards(to - from)
	}
	// Where the shard starts depends on every file. Few are kept, as they may be large.
	counts, total := make([]int, len(files)), 0
	for i := range files {
		if err := a.refuseOverwriting(files[i].name); err != nil {
			return nil, err
		}
		counts[i] = max(len(a.split(ctx, &files[i])), 1)
		total += counts[i]
	}
	from, to := s.of(total)
	if to-from > maxCards {
		return nil, tooManyCards(to - from)
	}
	cards := make([]namedCard, 0, to-from)
	for i, count := range counts {
		if first, end := max(from, 0), min(to, count); first < end {
			cards = append(cards, a.cardsIn(ctx, &files[i], first, end)...)
		}
		from, to = from-count, to-count
	}
	return cards, ctx.Err()
}

func tooManyCards(count int) error {
	return engine.Errorf("there are %d cards, and one command takes at most %d", count, maxCards).
		WithHint("give fewer, or split a sweep with --shard")
}

// cardsIn returns the cards of f from the index first up to end.
func (a *app) cardsIn(ctx context.Context, f *cardFile, first, end int) (cards []namedCard) {
	parts := a.split(ctx, f)
	if f.err == nil && len(parts) < end {
		f.err = input.From(f.name, engine.Errorf("the file changed while it was being read"))
	}
	if f.err != nil {
		return []namedCard{{name: f.name, err: f.err}}
	}
	for i := first; i < end; i++ {
		named := namedCard{name: f.name}
		if len(parts) > 1 {
			named.name = fmt.Sprintf("%s#%d", f.name, i+1)
		}
		named.card, named.err = a.parseCard(f.name, parts[i])
		cards = append(cards, named)
	}
	return cards
}

// split reads f and returns its parts, or sets its error.
func (a *app) split(ctx context.Context, f *cardFile) []meteor.Part {
	if f.err == nil {
		f.err = ctx.Err()
	}
	if f.err != nil || f.kept != nil {
		return f.kept
	}
	data, err := a.readArgument(ctx, f.name, maxCardsFile)
	if len(data) > maxCardsFile {
		err = engine.Errorf("the file is larger than 8 MiB, which is the limit for several cards").
			WithHint("check that this is the right file, or keep the cards in a folder")
	}
	if err != nil {
		f.err = input.From(a.sourceName(f.name), err)
		return nil
	}
	parts := meteor.Split(data)
	if info, err := os.Stat(f.name); f.name == "-" || err != nil || !info.Mode().IsRegular() {
		f.kept = parts
	}
	return parts
}
