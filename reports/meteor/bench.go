package meteor

import (
	"runtime"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/engine/meteor"
	"github.com/lottaodds/lotta/enumerate/study"
	"github.com/lottaodds/lotta/reports"
	"github.com/lottaodds/lotta/reports/internal/block"
)

type benchData struct {
	Batches  engine.Batches `json:"batches"`
	Platform string         `json:"platform"`
	Kernels  []kernelData   `json:"kernels"`
}

type kernelData struct {
	Name      string  `json:"name"`
	Threads   int     `json:"threads"`
	Seconds   float64 `json:"seconds"`
	Signature string  `json:"signature"`
}

// Bench returns the page of each kernel's run of game.
func Bench(game meteor.Game, runs []study.KernelRun) reports.Page {
	data := benchData{Batches: game.Batches(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	table := block.Table{Columns: []engine.Message{engine.Say("Kernel"), engine.Say("Threads"), engine.Say("Seconds"), engine.Say("Signature")}}
	for _, run := range runs {
		data.Kernels = append(data.Kernels, kernelData{run.Name, run.Threads, run.Time.Seconds(), run.Signature})
		table.Add(block.Text(run.Name), block.Count(run.Threads), block.Number(block.Float(run.Time.Seconds()), 2), block.Text(run.Signature))
	}
	return reports.NewPage(engine.Say("Meteor Bomber: speed of the exact count"), data,
		block.Paragraph(engine.Say("One card in batches of %s, on %s.", game.Batches().String(), data.Platform)),
		table,
		block.Note(engine.Say("The signature is a hash of the count, and is the same on every machine.")))
}
