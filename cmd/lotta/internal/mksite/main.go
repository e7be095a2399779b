// Mksite writes the public site: the page that needs no server, and the reference
// tables under it. .ci/site builds the module and runs this.
//
//	mksite DIR MODULE.wasm WASM_EXEC.js
package main

import (
	"context"
	"errors"
	"log"
	"os"

	"github.com/lottaodds/lotta/cmd/lotta/internal/folder"
	"github.com/lottaodds/lotta/cmd/lotta/internal/games"
	"github.com/lottaodds/lotta/cmd/lotta/internal/web"
	"github.com/lottaodds/lotta/enumerate"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: mksite DIR MODULE.wasm WASM_EXEC.js")
	}
	if err := write(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func write(dir, modulePath, runtimePath string) error {
	module, moduleErr := os.ReadFile(modulePath)
	runtime, runtimeErr := os.ReadFile(runtimePath)
	if err := errors.Join(moduleErr, runtimeErr, os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	pages, err := games.SolveTables(context.Background(), games.Names(), enumerate.Options{})
	if err != nil {
		return err
	}
	site, err := web.Static(module, runtime, pages)
	if err != nil {
		return err
	}
	return folder.Write(dir, site)
}
