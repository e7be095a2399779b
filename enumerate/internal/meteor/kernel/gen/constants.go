package main

import (
	"go/constant"
	"go/types"
	"log"

	"golang.org/x/tools/go/packages"
)

// These are read from the kernel's source, where they are explained.
var (
	rows, column, all = fromKernel("rows"), fromKernel("column"), fromKernel("all")
	bottom, top       = fromKernel("bottom"), fromKernel("top")
	lanes             = int(fromKernel("lanes"))

	hitBits, chainShift, chainField   = fromKernel("hitBits"), fromKernel("chainShift"), fromKernel("chainField")
	ownerShift, cellShift, drawsShift = fromKernel("ownerShift"), fromKernel("cellShift"), fromKernel("drawsShift")
	scoreField                        = fromKernel("scoreField")
	indexBits, placeShift             = fromKernel("indexBits"), fromKernel("placeShift")

	slotShift, leadShift   = fromKernel("slotShift"), fromKernel("leadShift")
	tie, longer, blockSlot = fromKernel("tie"), fromKernel("longer"), fromKernel("blockSlot")
)

var kernel = loadKernel()

// loadKernel leaves out the generated files, which may be out of date.
func loadKernel() *types.Scope {
	config := &packages.Config{Dir: "..", Mode: packages.NeedTypes | packages.NeedSyntax, BuildFlags: []string{"-tags=purego"}}
	loaded, err := packages.Load(config, ".")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		log.Fatal("the kernel does not compile: ", err)
	}
	return loaded[0].Types.Scope()
}

func fromKernel(name string) uint64 {
	declared, ok := kernel.Lookup(name).(*types.Const)
	if !ok {
		log.Fatal("the kernel has no constant ", name)
	}
	word, _ := constant.Uint64Val(declared.Val())
	return word
}
