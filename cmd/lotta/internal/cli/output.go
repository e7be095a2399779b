package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lottaodds/lotta/cmd/lotta/internal/files"
	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/cmd/lotta/internal/terminal"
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
	path := a.shared.Text(outputField)
	if !a.shared.Has(outputField) || path == "-" || cmd.Name() == "serve" {
		return nil
	}
	if !files.IsStream(path, a.stdout) {
		if a.files.Output, err = files.NewOutput(path); err != nil {
			return input.From("--output", err)
		}
		a.stdout, a.outScreen = a.files.Output, terminal.Screen{}
	}
	extension := filepath.Ext(path)
	switch format, known := formatByExtension[strings.ToLower(extension)]; {
	case a.shared.Has(formatField) || extension == "" || cmd.Name() == "completion":
		return nil
	case known:
		a.format = format
		return cmd.Flags().Set(formatField.Name, string(format)) // so that it counts as given
	case slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(extension)):
		return input.From("--output", engine.Errorf("lotta writes a picture as SVG, not as %s", extension).
			WithHint("end the name in .svg, or save a PNG from the page of lotta serve"))
	}
	return input.From("--output", engine.Errorf("%s is not the extension of a format", extension).
		WithHint("end the name in .txt, .json, .csv, .md, .html or .svg, or add a format, such as --format text"))
}

// pictured is the annotations of a command that can write svg.
var pictured = map[string]string{"picture": "yes"}

// refusePicture refuses svg for any other command, before its work is done.
func (a *app) refusePicture(cmd *cobra.Command) error {
	if a.format != reports.SVG || cmd.Annotations["picture"] != "" || cmd.HasSubCommands() {
		return nil
	}
	return engine.Errorf("lotta %s has no picture", strings.Fields(cmd.CommandPath())[1]).
		WithHint("svg is for odds, simulate, sweep, review and bankroll; html shows the whole of any report")
}

// An afterResult is an error that follows a whole result, such as that of a check that disagrees.
type afterResult struct{ error }

func (e afterResult) Unwrap() error { return e.error }

// isWhole reports whether a command that ended with err has printed a whole result.
func isWhole(err error) bool {
	_, after := errors.AsType[afterResult](err)
	return err == nil || after
}

// endOutput keeps the output if the command's error, err, leaves it whole, and returns the error to report.
func (a *app) endOutput(err error) error {
	switch output := a.files.Output; {
	case output == nil:
	case isWhole(err):
		return cmp.Or(output.Commit(), err)
	default:
		output.Discard()
	}
	return err
}
