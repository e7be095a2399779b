package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableColour asks a console to obey colour sequences, and reports whether it
// will. Japanese needs no setting up: Go writes to a console in UTF-16, whatever
// its code page.
func enableColour(console *os.File) bool {
	handle := windows.Handle(console.Fd())
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// SystemLocale returns the user's display language, such as ja-JP.
func SystemLocale() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return ""
	}
	return languages[0]
}
