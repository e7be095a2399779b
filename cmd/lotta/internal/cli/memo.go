package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/game"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/memo"
	"github.com/lottaodds/lotta/reports"
)

// store returns the store that the flags and the environment name.
func (a *app) store() (*memo.Store, error) {
	if a.noStore {
		return nil, engine.Errorf("this command works on the store").WithHint("leave out --no-store")
	}
	if a.memo == nil {
		folder := cmp.Or(a.shared.Text(storeField), os.Getenv("LOTTA_STORE"))
		if folder == "" {
			cache, err := os.UserCacheDir()
			if err != nil {
				return nil, game.Failure(engine.Say("there is no cache folder for the store (give --store DIR)"))
			}
			folder = filepath.Join(cache, "lotta")
		}
		a.memo = memo.New(folder, a.warn)
	}
	return a.memo, nil
}

func (a *app) memoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "memo COMMAND",
		Short: a.say("Look after the store of results"),
		Example: `lotta memo stats
lotta memo verify
lotta memo prune --jobs`,
	}
	cmd.AddCommand(&cobra.Command{
		Use:     "stats",
		Short:   a.say("Show where the store is and what it holds"),
		Example: "lotta memo stats",
		RunE:    a.onStore(func(context.Context, *memo.Store) error { return nil }),
	}, &cobra.Command{
		Use:     "verify",
		Short:   a.say("Test the whole store against its checksums"),
		Example: "lotta memo verify",
		RunE: a.onStore(func(ctx context.Context, store *memo.Store) error {
			err := store.Verify(ctx)
			if err == nil {
				a.note(engine.Say("No damage was found."))
			}
			return err
		}),
	}, a.prune())
	return cmd
}

func (a *app) prune() *cobra.Command {
	var jobs, all bool
	cmd := &cobra.Command{
		Use:   "prune",
		Short: a.say("Mend the store and give back unused disk space"),
		Example: `lotta memo prune
lotta memo prune --all`,
		RunE: a.onStore(func(ctx context.Context, store *memo.Store) error {
			switch {
			case all:
				return store.Prune(ctx, memo.PruneAll)
			case jobs:
				return store.Prune(ctx, memo.PruneUnfinished)
			}
			return store.Prune(ctx, memo.PruneWaste)
		}),
	}
	cmd.Flags().BoolVar(&jobs, "jobs", false, a.say("also remove unfinished jobs and their checkpoints"))
	cmd.Flags().BoolVar(&all, "all", false, a.say("remove everything, results too"))
	return cmd
}

// onStore returns a command that does something to the store and then shows what it holds.
func (a *app) onStore(do func(context.Context, *memo.Store) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		store, err := a.store()
		if err != nil {
			return err
		}
		if err := do(cmd.Context(), store); err != nil {
			return err
		}
		stats, err := store.Stats(cmd.Context())
		if err != nil {
			return err
		}
		return a.print(cmd.Context(), reports.Store(reports.StoreStats(stats)))
	}
}
