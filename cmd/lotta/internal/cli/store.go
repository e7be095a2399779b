package cli

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/memo"
)

// store returns the store that the flags and the environment name.
func (a *app) store() (*memo.Store, error) {
	if a.noStore {
		return nil, engine.Errorf("this command works on the store").WithHint("leave out --no-store")
	}
	if a.memo == nil {
		folder := cmp.Or(a.storeDir, os.Getenv("LOTTA_STORE"))
		if folder == "" {
			cache, err := os.UserCacheDir()
			if err != nil {
				return nil, failure(engine.Say("there is no cache folder for the store (give --store DIR)"))
			}
			folder = filepath.Join(cache, "lotta")
		}
		a.memo = memo.New(folder, a.warn)
	}
	return a.memo, nil
}
