//go:build !windows

package terminal

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
)

func enableColour(*os.File) bool { return true }

// SystemLocale returns the user's first language on a Mac, where only terminals
// set LANG. Elsewhere the environment is all there is.
func SystemLocale() string {
	if runtime.GOOS != "darwin" {
		return ""
	}
	// The answer is a list such as ("ja-JP", en), over several lines.
	list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output()
	first, _, _ := strings.Cut(string(list), ",")
	return strings.Trim(first, "()\" \n")
}
