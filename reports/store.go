package reports

import (
	"time"

	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports/internal/block"
)

// StoreStats say what a store holds.
type StoreStats struct {
	Folder      string `json:"folder"`
	Format      int    `json:"format"`
	Results     int    `json:"results"`
	Checkpoints int    `json:"checkpoints"`
	Jobs        int    `json:"jobs"`
	Bytes       int64  `json:"bytes"`
}

// Store returns the page on what a store holds.
func Store(stats StoreStats) Page {
	size := block.Count(stats.Bytes).As(engine.Say("%s KiB", block.Count((stats.Bytes+1023)/1024)))
	if stats.Bytes >= 1<<20 {
		size = size.As(engine.Say("%s MiB", block.Number(block.Float(stats.Bytes)/(1<<20), 1)))
	}
	return NewPage(engine.Say("The store"), stats,
		block.Paragraph(engine.Say("It is in %s, in format %d.", stats.Folder, stats.Format)),
		block.Figures{
			{Name: engine.Say("Stored results"), Value: block.Count(stats.Results)},
			{Name: engine.Say("Checkpoints"), Value: block.Count(stats.Checkpoints)},
			{Name: engine.Say("Unfinished jobs"), Value: block.Count(stats.Jobs)},
			{Name: engine.Say("Disk space"), Value: size},
		})
}

// A JobRow is an unfinished job.
type JobRow struct {
	ID      string    `json:"id"`
	Command string    `json:"command"`
	Cards   int       `json:"cards"`
	Share   float64   `json:"done"` // from 0 to 1
	Updated time.Time `json:"updated"`
}

// Jobs returns the page that lists unfinished jobs.
func Jobs(jobs []JobRow) Page {
	page := NewPage(engine.Say("Unfinished jobs"), struct {
		Jobs []JobRow `json:"jobs"`
	}{append([]JobRow{}, jobs...)})
	if len(jobs) == 0 {
		page.Add(block.Paragraph(engine.Say("There is no unfinished work.")))
		return page
	}
	table := block.Table{Columns: []engine.Message{engine.Say("Job ID"), engine.Say("Done so far"), engine.Say("Last worked on"), engine.Say("Command line")}}
	for _, job := range jobs {
		table.Add(block.Text(job.ID), block.Percent(block.Float(job.Share), 0),
			block.Text(job.Updated.Format("2006-01-02 15:04")), block.Text(job.Command))
	}
	page.Add(table, block.Note(engine.Say("lotta resume ID finishes one job, and lotta resume finishes them all. A job that is running now is listed too.")))
	return page
}
