package memo

import (
	"context"
	"strings"

	"github.com/lottaodds/lotta/memo/internal/vault"
)

// Stats say what a store holds.
type Stats struct {
	Folder      string
	Format      int // the version of the layout on disk
	Results     int
	Checkpoints int
	Jobs        int
	Bytes       int64
}

// Stats counts what the store holds.
func (s *Store) Stats(ctx context.Context) (Stats, error) {
	stats := Stats{Folder: s.folder, Format: vault.Format}
	err := s.view(ctx, func(r *vault.Reader) error {
		stats.Results = len(r.Names(resultPrefix))
		stats.Checkpoints = len(r.Names(checkpointPrefix))
		stats.Jobs = len(r.Names(requestPrefix))
		return nil
	})
	if err == nil {
		stats.Bytes, err = s.vault.Size(ctx)
	}
	return stats, s.wrapError(err)
}

// Verify tests all that the store holds against its checksums. It returns an
// error for the first damage that it finds, and repairs nothing.
func (s *Store) Verify(ctx context.Context) error { return s.wrapError(s.vault.Verify(ctx)) }

// Pruning says how much [Store.Prune] removes.
type Pruning int

// Each kind of pruning includes those before it.
const (
	PruneWaste      Pruning = iota // whatever is damaged or has been replaced
	PruneUnfinished                // jobs and checkpoints
	PruneAll                       // results
)

// Prune removes records and gives their disk space back. Short of [PruneAll],
// it needs room for a copy of what it keeps.
func (s *Store) Prune(ctx context.Context, pruning Pruning) error {
	if pruning == PruneAll {
		return s.wrapError(s.vault.Clear(ctx))
	}
	return s.wrapError(s.vault.Rebuild(ctx, func(name string) bool {
		return pruning == PruneWaste || strings.HasPrefix(name, resultPrefix)
	}))
}
