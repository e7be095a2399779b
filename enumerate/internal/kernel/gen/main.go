// Gen writes the kernel's steps in vector assembly, for AVX2 and AVX-512, into the
// folder that is its argument. Each step mirrors the Go function of the same name,
// which is where it is explained.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
)

// A step is one function of a backend.
type step struct {
	name, params string
	body         func(*machine)
}

var steps = []step{
	{"aim", "bl *blasts, states *group, r *reach", aim},
	{"setOff", "bl *blasts, states *group", setOff},
	{"pairTwins", "bl *blasts, states *group", pairTwins},
	{"queueMoves", "q *cascade, states *group, bl *blasts, f *Field, from, to int", queueMoves},
	{"round", "q *cascade", round},
	{"queueBlasts", "q *lastQueue, states *group, bl *blasts", queueBlasts},
	{"queueBlocks", "q *lastQueue, states *group", queueBlocks},
	{"lastRound", "q *lastQueue", lastRound},
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gen FOLDER")
	}
	for _, set := range []struct {
		name  string
		width int
	}{{"avx2", 4}, {"avx512", 8}} {
		if err := write(filepath.Join(os.Args[1], set.name+"_amd64"), set.name, set.width); err != nil {
			log.Fatal(err)
		}
	}
}

// write makes a backend's assembly, and the Go file that declares it.
func write(path, name string, width int) error {
	m := newMachine(build.NewContext(), width)
	m.ConstraintExpr("!purego")
	var fields, stubs bytes.Buffer
	for _, s := range steps {
		symbol := s.name + strings.ToUpper(name)
		m.function(symbol, s)
		fmt.Fprintf(&fields, "%s: %s,\n", s.name, symbol)
		fmt.Fprintf(&stubs, "\n//go:noescape\nfunc %s(%s)\n", symbol, s.params)
	}
	file, err := m.Result()
	if err != nil {
		return err
	}
	file.Includes = append(file.Includes, "go_asm.h")
	if err := pass.Compile.Execute(file); err != nil {
		return err
	}
	config := printer.Config{Name: "gen"}
	assembly, err := printer.NewGoAsm(config).Print(file)
	if err != nil {
		return err
	}
	source, err := format.Source(fmt.Appendf(nil, "// %s\n\n//go:build !purego\n\npackage kernel\n\nvar %s = Backend{\nName: %[2]q,\n%s}\n%s",
		config.GeneratedWarning(), name, &fields, &stubs))
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".s", assembly, 0o666); err != nil {
		return err
	}
	return os.WriteFile(path+".go", source, 0o666)
}
