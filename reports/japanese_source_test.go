package reports

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A use is one place where the source words a message.
type use struct {
	at     token.Position
	format string
	values int // -1 when they are passed as a slice
}

// scanSource finds every message of the program. A function words one if its
// parameters end in "format string, values ...any", as those of engine.Say do.
func scanSource(t *testing.T, root string) []use {
	t.Helper()
	positions := token.NewFileSet()
	packages := parsePackages(t, positions, root)
	formatAt := map[string]int{}
	for _, files := range packages {
		inspect(files, func(f *ast.FuncDecl) {
			if at, ok := formatParameter(f); ok {
				formatAt[f.Name.Name] = at
			}
		})
	}
	var uses []use
	for _, files := range packages {
		constants := constantsOf(files)
		inspect(files, func(call *ast.CallExpr) {
			at, ok := formatAt[callee(call)]
			if !ok || at >= len(call.Args) || isForwarded(call, at) {
				return
			}
			u := use{at: positions.Position(call.Pos()), values: len(call.Args) - at - 1}
			if call.Ellipsis.IsValid() {
				u.values = -1
			}
			if u.format, ok = evaluate(call.Args[at], constants); ok {
				uses = append(uses, u)
			} else {
				t.Errorf("%s: the format is not a constant", u.at)
			}
		})
	}
	return append(uses, scanTemplates(t, root)...)
}

// scanTemplates finds the messages of the web page, which are written $.Say "format".
func scanTemplates(t *testing.T, root string) (uses []use) {
	t.Helper()
	call := regexp.MustCompile(`\.Say "([^"]*)"([^}]*)`)
	var paths []string
	for _, folder := range []string{"web/page", "web/page/*", "games/*"} {
		found, _ := filepath.Glob(filepath.Join(root, "cmd/lotta/internal", folder, "*.html"))
		paths = append(paths, found...)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range call.FindAllStringSubmatch(string(text), -1) {
			uses = append(uses, use{token.Position{Filename: path}, match[1], len(strings.Fields(match[2]))})
		}
	}
	return uses
}

// parsePackages returns the files of each folder, without tests.
func parsePackages(t *testing.T, positions *token.FileSet, root string) map[string][]*ast.File {
	t.Helper()
	packages := map[string][]*ast.File{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && (entry.Name() == "testdata" || entry.Name() == "node_modules" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		packages[filepath.Dir(path)] = append(packages[filepath.Dir(path)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

func inspect[N ast.Node](files []*ast.File, visit func(N)) {
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if n, ok := node.(N); ok {
				visit(n)
			}
		}
	}
}

func formatParameter(f *ast.FuncDecl) (at int, ok bool) {
	var names []string
	for _, field := range f.Type.Params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	at = len(names) - 2
	return at, at >= 0 && names[at] == "format" && names[at+1] == "values"
}

func callee(call *ast.CallExpr) string {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		return f.Name
	case *ast.SelectorExpr:
		// Other packages have a Say and an Errorf too.
		if x, ok := f.X.(*ast.Ident); f.Sel.Name != "Say" && f.Sel.Name != "Errorf" || ok && x.Name == "engine" {
			return f.Sel.Name
		}
	}
	return ""
}

// isForwarded reports whether a call is an alias passing on its own format and values.
func isForwarded(call *ast.CallExpr, at int) bool {
	name, ok := call.Args[at].(*ast.Ident)
	return ok && name.Name == "format" && call.Ellipsis.IsValid()
}

func constantsOf(files []*ast.File) map[string]ast.Expr {
	constants := map[string]ast.Expr{}
	inspect(files, func(declaration *ast.GenDecl) {
		for _, spec := range declaration.Specs {
			if spec, ok := spec.(*ast.ValueSpec); ok && declaration.Tok == token.CONST {
				for i, value := range spec.Values {
					constants[spec.Names[i].Name] = value
				}
			}
		}
	})
	return constants
}

func evaluate(e ast.Expr, constants map[string]ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.Ident:
		return evaluate(constants[e.Name], constants)
	case *ast.BinaryExpr:
		left, leftOK := evaluate(e.X, constants)
		right, rightOK := evaluate(e.Y, constants)
		return left + right, leftOK && rightOK
	}
	return "", false
}
