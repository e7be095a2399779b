package enumerate

import (
	"context"
	"errors"
	"testing"

	"github.com/lottaodds/lotta/engine/moonlight"
	"github.com/lottaodds/lotta/engine/stardust"
)

func TestEvenTheQuickGamesHeedTheirContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Moonlight(ctx, moonlight.All, moonlight.Standard(), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Moonlight ended with %v", err)
	}
	if _, err := Stardust(ctx, stardust.Card{Open: 1, Games: 1}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Stardust ended with %v", err)
	}
}
