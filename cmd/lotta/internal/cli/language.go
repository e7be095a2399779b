package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/cmd/lotta/internal/terminal"
	"github.com/lottaodds/lotta/reports"
)

// chooseLanguage looks for --lang before the command line is parsed, since the
// help and the parser's own errors need it. Failing that, it goes by the locale.
func chooseLanguage(args []string) reports.Language {
	var locale string
	for i, arg := range args {
		if arg == "--" {
			break
		}
		value, joined := strings.CutPrefix(arg, "--lang=")
		if !joined && (i == 0 || args[i-1] != "--lang") {
			continue
		}
		if language := reports.Language(input.Fold(value)); language == reports.English || language == reports.Japanese {
			locale = string(language)
		}
	}
	locale = cmp.Or(locale, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "" {
		locale = terminal.SystemLocale()
	}
	// ja, ja_JP.UTF-8, ja-JP and Japanese_Japan.932
	if name := strings.ToLower(locale); name == "ja" || strings.HasPrefix(name, "ja_") ||
		strings.HasPrefix(name, "ja-") || strings.HasPrefix(name, "ja.") || strings.HasPrefix(name, "japanese") {
		return reports.Japanese
	}
	return reports.English
}
