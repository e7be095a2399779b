package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/engine"
	"github.com/lottaodds/lotta/reports"
)

// formatByExtension is the format that the name of an output asks for.
var formatByExtension = map[string]reports.Format{
	".txt": reports.Text, ".json": reports.JSON, ".csv": reports.CSV,
	".md": reports.Markdown, ".markdown": reports.Markdown, ".html": reports.HTML, ".htm": reports.HTML, ".svg": reports.SVG,
}

// redirect sends what cmd prints to the file that --output names. It runs before
// any work, so that none is spent on a result that cannot be saved.
func (a *app) redirect(cmd *cobra.Command) (err error) {
	flags := cmd.Flags()
	if !flags.Changed("output") || a.outputPath == "-" || cmd.Name() == "serve" {
		return nil
	}
	if !isStream(a.outputPath, a.stdout) {
		if a.output, err = newOutputFile(a.outputPath); err != nil {
			return input.From("--output", err)
		}
		a.stdout, a.outScreen = a.output, screen{}
	}
	extension := filepath.Ext(a.outputPath)
	switch format, known := formatByExtension[strings.ToLower(extension)]; {
	case flags.Changed("format") || extension == "" || cmd.Name() == "completion":
	case known:
		return flags.Set("format", string(format))
	case slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(extension)):
		return input.From("--output", engine.Errorf("lotta writes a picture as SVG, not as %s", extension).
			WithHint("end the name in .svg, or save a PNG from the page of lotta serve"))
	default:
		a.warn(engine.Say("%s is not the extension of a format, so the file holds text; --format chooses another", extension))
	}
	return nil
}

// pictured are the commands whose reports one picture can stand for, and resume, which finishes them.
var pictured = []string{"odds", "simulate", "review", "resume"}

// refusePicture refuses svg for any other command, before its work is done.
func (a *app) refusePicture(cmd *cobra.Command) error {
	for cmd.HasParent() && cmd.Parent().HasParent() {
		cmd = cmd.Parent()
	}
	if a.format != reports.SVG || slices.Contains(pictured, cmd.Name()) {
		return nil
	}
	return engine.Errorf("lotta %s has no picture", cmd.Name()).
		WithHint("svg is for odds, simulate and review; html shows the whole of any report")
}

// isStream reports whether path is the file that stream goes to, as /dev/stdout may be.
func isStream(path string, stream io.Writer) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && isFile(path, info)
}

// isFile reports whether path names file, which must be regular: Windows tells no devices apart.
func isFile(path string, file os.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && os.SameFile(info, file)
}

// refuseOverwriting refuses to read a card from the file that the result would replace.
func (a *app) refuseOverwriting(card string) error {
	if a.output == nil || a.output.old == nil || !isFile(card, a.output.old) {
		return nil
	}
	return input.From("--output", engine.Errorf("%s is read as a card, and would be overwritten", card).
		WithHint("name another file, outside any folder of cards"))
}

// An afterResult is an error that follows a whole result, such as that of a check that disagrees.
type afterResult struct{ error }

func (e afterResult) Unwrap() error { return e.error }

// endOutput keeps the output if the command's error, err, leaves it whole, and returns the error to report.
func (a *app) endOutput(err error) error {
	after, whole := errors.AsType[afterResult](err)
	if whole {
		err = after.error
	}
	switch {
	case a.output == nil:
	case err != nil && !whole:
		a.output.discard()
	default:
		if saving := a.output.commit(); saving != nil {
			return saving
		}
	}
	return err
}
