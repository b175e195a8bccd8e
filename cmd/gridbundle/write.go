package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/gridkit/gridkit/cmd/gridbundle/internal/bundle"
)

// deliver writes the bundle to path, or to stdout if path is empty.
func deliver(result *bundle.Result, path string, stdout io.Writer) error {
	if path == "" {
		_, err := stdout.Write(result.Source)
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if slices.ContainsFunc(result.Dirs, func(dir string) bool { return belongsTo(path, dir) }) {
		return fmt.Errorf("%s would replace or join the program's own source; write it to another directory, as with -o ../submit.go", path)
	}
	return os.WriteFile(path, result.Source, 0o644)
}

// belongsTo reports whether the go command treats path as a file of the package in dir.
func belongsTo(path, dir string) bool {
	if name := filepath.Base(path); filepath.Ext(name) != ".go" || name[0] == '_' || name[0] == '.' {
		return false
	}
	return sameFile(filepath.Dir(path), dir)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
