package walk

import (
	"runtime"
	"testing"

	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/internal/kernel"
)

func BenchmarkCard(b *testing.B) {
	for _, name := range meteor.Examples() {
		card, _ := meteor.Example(name)
		game, _ := meteor.NewGame(card, nil)
		position, _ := game.Position()
		for _, backend := range kernel.Backends() {
			b.Run(name+"/"+backend.Name, func(b *testing.B) {
				for b.Loop() {
					if _, err := Count(b.Context(), position, Options{Threads: runtime.GOMAXPROCS(0), Memory: 1 << 30, Backend: backend}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
