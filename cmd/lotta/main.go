// Lotta gives the exact odds of Anima Lotta's medal games and of complete gacha.
//
// Run "lotta help" for its commands, or read docs/commands.md.
package main

import (
	"os"

	"github.com/lottaodds/lotta/cmd/lotta/internal/cli"
)

func main() { os.Exit(cli.Main()) }
