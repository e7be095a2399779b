package cli

import (
	"cmp"
	"os"
	"regexp"
	"strings"

	"github.com/lottaodds/lotta/cmd/lotta/internal/input"
	"github.com/lottaodds/lotta/cmd/lotta/internal/terminal"
	"github.com/lottaodds/lotta/reports"
)

// japaneseLocale matches ja, ja_JP.UTF-8, ja-JP and Japanese_Japan.932.
var japaneseLocale = regexp.MustCompile(`(?i)^ja($|[-_.]|panese)`)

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
	if japaneseLocale.MatchString(locale) {
		return reports.Japanese
	}
	return reports.English
}
