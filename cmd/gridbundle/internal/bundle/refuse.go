package bundle

import (
	"fmt"
	"go/ast"
	"go/version"
	"path/filepath"
	"slices"
	"strings"
)

func refusal(place, feature string) error {
	return fmt.Errorf("%s: cannot bundle %s", place, feature)
}

// refuseNewerGo rejects a go command that is newer than the Go that built this
// program, whose parser and importer may not understand the newer standard library.
func refuseNewerGo(builtWith string, env goEnv) error {
	if isBefore(version.Lang(builtWith), version.Lang(env.GOVERSION)) {
		return fmt.Errorf("built with %s, but the go command is %s; build gridbundle again with that Go, or use go run %s/cmd/gridbundle", builtWith, env.GOVERSION, gridkit)
	}
	return nil
}

// refuseOverlay rejects a go command that builds other sources than those on disk.
func refuseOverlay(env goEnv) error {
	if strings.Contains(env.GOFLAGS, "-overlay=") {
		return refusal("GOFLAGS", "with -overlay, since the bundle is made from the files on disk")
	}
	return nil
}

// refuseForeignFiles rejects a package that is not all Go.
func refuseForeignFiles(p *pkg) error {
	for _, kind := range []struct {
		feature string
		files   []string
	}{
		{"cgo", slices.Concat(p.CgoFiles, p.SwigFiles, p.SwigCXXFiles)},
		{"assembly", p.SFiles},
		{"a system object file", p.SysoFiles},
	} {
		if len(kind.files) > 0 {
			return refusal(filepath.Join(p.Dir, kind.files[0]), kind.feature)
		}
	}
	return nil
}

// refuseDirectives rejects a file that reaches outside Go source, or that
// names a symbol by the package it is in.
func (l *loader) refuseDirectives(f *file) error {
	for _, group := range f.Comments {
		for _, c := range group.List {
			switch name := directive(c); name {
			case "go:embed", "go:linkname", "go:wasmimport", "go:wasmexport":
				return refusal(l.where(c.Pos()), name)
			}
		}
	}
	return nil
}

// directive returns the name of the directive that c is, such as "go:embed", or "".
func directive(c *ast.Comment) string {
	if !strings.HasPrefix(c.Text, "//go:") {
		return ""
	}
	return strings.Fields(c.Text[len("//"):])[0]
}

func importPath(spec *ast.ImportSpec) string {
	return strings.Trim(spec.Path.Value, "\"`")
}
